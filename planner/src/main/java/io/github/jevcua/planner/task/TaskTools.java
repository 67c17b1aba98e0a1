package io.github.jevcua.planner.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.planner.internal.engine.TaskRegistry;
import io.github.jevcua.planner.internal.flow.Variables;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What each task tool does for one conversation. */
final class TaskTools {
    private static final int USUAL_WAIT_SECONDS = 30;
    private static final int LONGEST_WAIT_SECONDS = 60;
    private static final int LAST_STEPS = 20;
    private static final int MAX_VALUE = 4_000;

    /** A view, with tools' names for its calls. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record View(
            String id,
            TaskState state,
            String summary,
            @Nullable String step,
            List<String> fields,
            List<TaskReply.Outcome> outcomes,
            @Nullable JsonNode output,
            List<String> next) {}

    record Report(
            View task,
            int earlierSteps,
            List<TaskReport.Step> steps,
            Map<String, JsonNode> values,
            int actions,
            int rescues) {}

    record Listing(String summary, List<View> tasks, List<String> next) {}

    record Guide(String summary, String guide, List<String> next) {}

    private final Tasks tasks;
    private final String conversation;

    TaskTools(Tasks tasks, String conversation) {
        this.tasks = tasks;
        this.conversation = conversation;
    }

    Record start(Payload arguments) {
        TaskRequest.Builder request = TaskRequest.builder().context(CuaToolProvider.MEMORY_ID, conversation);
        Optional.ofNullable(Text.stripToNull(arguments.get("request").text())).ifPresent(request::request);
        document(arguments.get("flow")).map(Flow::parse).ifPresent(request::flow);
        document(arguments.get("output")).ifPresent(request::output);
        arguments.get("facts").pairsOfAnything("name", "value").forEach(request::fact);
        arguments.get("secret_facts").pairs("name", "value").forEach(request::secretFact);
        arguments.get("max_actions").integer().ifPresent(request::maxActions);
        return waited(tasks.start(request.build()).id(), USUAL_WAIT_SECONDS);
    }

    Record await(Payload arguments) {
        int seconds = arguments.get("seconds").integer().orElse(USUAL_WAIT_SECONDS);
        if (seconds < 0 || seconds > LONGEST_WAIT_SECONDS) {
            throw new IllegalArgumentException("seconds is " + seconds + ". Give 0 to " + LONGEST_WAIT_SECONDS + ".");
        }
        return waited(id(arguments), seconds);
    }

    Record resume(Payload arguments) {
        TaskReply.Builder reply = TaskReply.builder();
        arguments.get("inputs").pairsOfAnything("name", "value").forEach(reply::input);
        arguments.get("secret_inputs").pairs("name", "value").forEach(reply::secretInput);
        String outcome = Text.stripToNull(arguments.get("outcome").text());
        reply.outcome(outcome == null ? null : Require.oneOf(TaskReply.Outcome.class, outcome, "outcome"));
        return waited(tasks.resume(id(arguments), reply.build()).id(), USUAL_WAIT_SECONDS);
    }

    Record cancel(Payload arguments) {
        return view(tasks.cancel(id(arguments)));
    }

    Record report(Payload arguments) {
        TaskReport report = tasks.report(id(arguments));
        int earlier = Math.max(0, report.steps().size() - LAST_STEPS);
        Map<String, JsonNode> values = new LinkedHashMap<>();
        report.values()
                .forEach((name, value) -> values.put(
                        name,
                        value.toString().length() <= MAX_VALUE
                                ? value
                                : Json.MAPPER.valueToTree(Text.cut(Variables.text(value), MAX_VALUE))));
        return new Report(
                view(report.task()),
                earlier,
                report.steps().subList(earlier, report.steps().size()),
                values,
                report.actions(),
                report.rescues());
    }

    Record list(Payload arguments) {
        String state = Text.stripToNull(arguments.get("state").text());
        TaskState wanted = state == null ? null : Require.oneOf(TaskState.class, state, "state");
        List<View> views = tasks.list(this::isMine).stream()
                .filter(task -> wanted == null || task.state() == wanted)
                .map(task -> new View(
                        task.id(), task.state(), task.summary(), null, List.of(), List.of(), null, view(task).next))
                .toList();
        return new Listing("There are " + views.size() + " tasks, newest first.", views, List.of("startTask"));
    }

    Record describe(Payload arguments) {
        return arguments.get("id").items().isEmpty()
                ? new Guide("This is how to write a flow for startTask.", tasks.describe(), List.of("startTask"))
                : waited(id(arguments), 0);
    }

    /** Most tasks reach their next question within the wait, which spares the model a call. */
    private View waited(String id, int seconds) {
        return view(tasks.await(id, Duration.ofSeconds(seconds)));
    }

    private String id(Payload arguments) {
        String id = Require.text(arguments.get("id").text(), "id");
        if (!isMine(tasks.report(id).context())) {
            throw TaskRegistry.unknown(id);
        }
        return id;
    }

    private boolean isMine(Map<String, String> context) {
        return conversation.equals(context.get(CuaToolProvider.MEMORY_ID));
    }

    /** Sent as a string, as the schema asks, or as the JSON itself. */
    private static Optional<String> document(Payload value) {
        return value.isObject() || value.json().startsWith("[")
                ? Optional.of(value.json())
                : Optional.ofNullable(value.text()).filter(text -> !text.isBlank());
    }

    private static View view(TaskView task) {
        List<String> next = task.next().stream()
                .filter(call -> call != TaskCall.APPROVE)
                .map(call -> call + "Task")
                .toList();
        return new View(
                task.id(),
                task.state(),
                task.summary(),
                task.step(),
                task.fields(),
                task.outcomes(),
                task.output(),
                next);
    }
}
