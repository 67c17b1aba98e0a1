package io.github.jevcua.planner.internal.drafting;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.internal.tools.ToolSpecs;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.Variables;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskLog;
import io.github.jevcua.runtime.AvailableApp;
import io.github.jevcua.runtime.JevRuntime;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Has a chat model turn plain words into a flow. The model is told no secret. */
public final class FlowWriter {
    private static final int MOST_APPS = 200;
    private static final String GUIDE = WordList.resource(FlowWriter.class, "guide.txt");
    private static final String INSTRUCTIONS = """
            You plan work in desktop apps and on web pages. Turn the user's request into a flow.
            %s
            Today is %s. Reply with the flow's JSON and nothing else. If the request is harmful, unclear, or cannot be \
            done with these apps, reply {"refusal": "why, in one sentence"}.""";

    private FlowWriter() {}

    /** How to write a flow for this runtime. */
    public static String guide(JevRuntime runtime) {
        // Names alone: a window's title is text that any web page can choose.
        List<String> apps =
                runtime.apps().stream().limit(MOST_APPS).map(AvailableApp::name).toList();
        return GUIDE + "The verbs of do: " + ToolSpecs.VERBS + "\nFor plain steps and conditions: "
                + runtime.guidance()
                + " A flow has no inputs: write each text to enter in its step, in quotes."
                + "\nThe apps and sites that may be used: " + Json.write(apps)
                + (runtime.secretNames().isEmpty()
                        ? ""
                        : "\nIn a text to enter, ${secret:NAME} stands for one of the host's secrets: "
                                + Json.write(runtime.secretNames()));
    }

    /** @param check throws {@link IllegalArgumentException} if the flow will not do */
    public static FlowDefinition write(
            ChatModel model, JevRuntime runtime, TaskLog log, String openWindows, Consumer<FlowDefinition> check) {
        LogEntry.Started start = log.start();
        Map<String, String> facts = new LinkedHashMap<>();
        log.all(LogEntry.Supplied.class).forEach(supplied -> facts.putAll(supplied.facts()));
        log.all(LogEntry.Listed.class)
                .forEach(list -> facts.put(
                        list.name(),
                        "(a list of records, with the columns "
                                + String.join(", ", list.table().columns()) + ")"));
        log.secretNames().forEach(name -> facts.put(name, "(secret)"));
        String request = start.request() + "\nFacts, to refer to as ${name}: " + Json.write(facts)
                + (start.output() == null
                        ? ""
                        : "\nRead each value of this output into a variable of its name: " + start.output())
                + openWindows;
        return Draft.write(
                        model,
                        INSTRUCTIONS.formatted(guide(runtime), LocalDate.now(ZoneId.systemDefault())),
                        request,
                        "flow",
                        reply -> {
                            FlowDefinition flow = FlowDefinition.parse(jsonIn(reply));
                            check.accept(flow);
                            return flow;
                        })
                .value();
    }

    /** Passes over reasoning, a code fence and prose. A refusal ends the drafting. */
    public static String jsonIn(String reply) {
        String answer = reply.replaceFirst("(?s)^.*</think(?:ing)?>", "")
                .replaceFirst("(?s)^.*```(?:json)?\\s*(?=\\{.*```)", "");
        Matcher start = Pattern.compile("\\{\\s*\"").matcher(answer);
        int end = answer.lastIndexOf('}') + 1;
        JsonNode json = start.find() && end > start.start()
                ? Variables.parse(Payload.parse(answer.substring(start.start(), end), "the flow")
                        .json())
                : Json.MAPPER.missingNode();
        if (!(json instanceof ObjectNode object)) {
            throw new IllegalArgumentException("The reply holds no JSON object.");
        }
        String refusal = Objects.requireNonNullElse(object.remove("refusal"), Json.MAPPER.missingNode())
                .asText("");
        if (!refusal.matches("(?i)\\s*|null|none|false")) {
            throw new DraftException("The planner refused: " + Text.cut(Text.plain(refusal), 300));
        }
        return object.toString();
    }
}
