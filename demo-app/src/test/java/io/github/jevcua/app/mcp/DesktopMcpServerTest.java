package io.github.jevcua.app.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.planner.task.TaskToolProvider;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.testkit.FakeClock;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The protocol, line by line. An approval that is left unanswered makes a call last as long as a test needs. */
@Timeout(120)
class DesktopMcpServerTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final String FORMS = "{'elicitation':{}}";
    private static final String SEND_AND_DELETE = """
            {'goal':'Tidy up','verification':['The text Gone is shown'],\
            'steps':[{'do':'click','target':'Send'},{'do':'click','target':'Delete'}]}""";

    private final FakeClock clock = new FakeClock();
    private final FakeDesktop desktop = new FakeDesktop(clock);
    private final FakeControl window = desktop.open("Mail", "Drafts");
    private final List<String> clicked = new CopyOnWriteArrayList<>();
    private final ElicitationApprover approver = new ElicitationApprover();
    private final JevRuntime runtime = JevRuntime.builder()
            .environment(Map.of())
            .backend(desktop)
            .clock(clock)
            .decider("local")
            .allowApps("Mail")
            .allowRisks(Risk.SEND)
            .approver(approver)
            .build();
    private final Tasks tasks = Tasks.builder().runtime(runtime).build();
    private final List<JsonNode> heard = new ArrayList<>();
    private Conversation conversation;
    private PrintStream toServer;
    private BufferedReader fromServer;
    private FutureTask<Boolean> serving;
    private int serial = 100;

    DesktopMcpServerTest() {
        window.button("Send").onClick(() -> {
            clicked.add("Send");
            window.label("Sent");
        });
        window.button("Delete").onClick(() -> {
            clicked.add("Delete");
            window.label("Gone");
        });
    }

    @AfterEach
    void close() throws Exception {
        toServer.close();
        assertThat(serving.get()).isTrue();
        tasks.close();
        runtime.close();
    }

    @Test
    void should_reply_in_time_with_what_was_done_and_go_on() throws IOException {
        start(Mode.SUBTASK, FORMS, Duration.ofMillis(200));
        String waiting = "{'call_id':'%s'}"
                .formatted(json(call("executeSubtask", SEND_AND_DELETE))
                        .path("call_id")
                        .asText());
        JsonNode question = next("elicitation/create");

        JsonNode soFar = json(call("awaitCall", waiting));
        assertThat(soFar.path("status").asText()).isEqualTo("RUNNING");
        assertThat(soFar.path("reason").asText()).contains("approval", "awaitCall");
        assertThat(soFar.path("risky_actions").toString()).contains("Send");
        assertThat(heard.toString()).contains("notifications/progress", "Waiting for your approval");
        assertThat(call("executeSubtask", SEND_AND_DELETE).toString()).contains("Nothing was done", "RUNNING");

        approve(question, true);
        JsonNode result;
        do {
            result = json(call("awaitCall", waiting));
        } while (result.path("status").asText().equals("RUNNING"));
        assertThat(result.path("steps_done").asText()).isEqualTo("2 of 2");
        assertThat(clicked).containsExactly("Send", "Delete");
        assertThat(call("awaitCall", "{'call_id':'c99'}").toString()).contains("no such call");
    }

    @Test
    void should_stop_a_running_call_for_the_model() throws IOException {
        start(Mode.SUBTASK, FORMS, Duration.ofMillis(200));
        JsonNode result = json(call("executeSubtask", SEND_AND_DELETE));
        String waiting = "{'call_id':'%s'}".formatted(result.path("call_id").asText());
        next("elicitation/create");
        while (result.path("status").asText().equals("RUNNING")) {
            result = json(call("cancelCall", waiting));
        }
        assertThat(result.path("reason_code").asText()).isEqualTo("STOPPED");
        assertThat(clicked).containsExactly("Send");
    }

    @Test
    void should_stop_only_the_request_that_was_cancelled() throws IOException {
        start(Mode.SUBTASK, FORMS, AMPLE);
        call("listApps", "{}");
        int finished = serial;
        int running = begin("executeSubtask", SEND_AND_DELETE);
        JsonNode question = next("elicitation/create");

        cancel(finished);
        cancel(7);
        approve(question, true);

        assertThat(json(result(running)).path("steps_done").asText()).isEqualTo("2 of 2");
    }

    @Test
    void should_tell_what_a_cancelled_call_did_before_sending_more() throws IOException {
        start(Mode.SUBTASK, FORMS, AMPLE);
        int cancelled = begin("executeSubtask", SEND_AND_DELETE);
        next("elicitation/create");
        cancel(cancelled);

        JsonNode again = call("executeSubtask", SEND_AND_DELETE);

        assertThat(again.path("isError").asBoolean()).isTrue();
        assertThat(again.at("/content/1/text").asText()).contains("STOPPED", "risky_actions", "Send");
        assertThat(clicked).containsExactly("Send");

        int rest = begin("executeSubtask", SEND_AND_DELETE.replace("{'do':'click','target':'Send'},", ""));
        approve(next("elicitation/create"), true);
        assertThat(json(result(rest)).path("steps_done").asText()).isEqualTo("1 of 1");
        assertThat(heard).noneMatch(message -> message.path("id").asInt() == cancelled);
    }

    @Test
    void should_tell_a_result_again_if_a_cancellation_crossed_it() throws IOException {
        start(Mode.SUBTASK, "{}", AMPLE);
        String send =
                "{'goal':'Send it','verification':['The text Sent is shown'],'steps':[{'do':'click','target':'Send'}]}";
        call("executeSubtask", send);
        cancel(serial);

        assertThat(call("executeSubtask", send).toString()).contains("Nothing was done", "SUBTASK_COMPLETE");
        assertThat(clicked).containsExactly("Send");

        cancel(serial);
        call("executeSubtask", send);
        assertThat(clicked).containsExactly("Send", "Send");
    }

    @Test
    void should_go_on_masking_a_guessed_secret_after_a_stop() throws IOException {
        start(Mode.NATIVE, "{}", AMPLE);
        window.label("Signed in with tulip-4471");
        conversation
                .session()
                .learnSecrets(Subtask.builder()
                        .goal("Sign in")
                        .verify("None")
                        .input("password", "tulip-4471")
                        .build());
        call("desktop", "{'action':'stop'}");
        call("resumeSession", "{'user_agreed':true}");

        assertThat(call("observe", "{'app':'Mail'}").toString())
                .contains("Signed in with")
                .doesNotContain("tulip-4471");
    }

    @Test
    void should_send_no_form_to_a_client_that_shows_only_addresses() throws IOException {
        start(Mode.SUBTASK, "{'elicitation':{'url':{}}}", AMPLE);

        assertThat(json(call("executeSubtask", SEND_AND_DELETE))
                        .path("reason_code")
                        .asText())
                .isEqualTo("NEEDS_APPROVAL");
        assertThat(heard.toString()).doesNotContain("elicitation/create");
    }

    @Test
    void should_describe_each_tool_and_outlive_a_broken_line() throws IOException {
        start(Mode.SUBTASK, "{}", AMPLE);
        toServer.println("{broken");
        assertThat(next(message -> message.has("error")).at("/error/code").asInt())
                .isEqualTo(-32700);

        send("'id':2,'method':'tools/list'");
        JsonNode tools = result(2).path("tools");

        assertThat(tools).allMatch(tool -> tool.path("title").asText().contains(" "));
        assertThat(tools)
                .filteredOn(tool -> tool.at("/annotations/destructiveHint").asBoolean())
                .extracting(tool -> tool.path("name").asText())
                .containsExactlyInAnyOrder("executeSubtask", "startTask", "continueTask", "cancelTask", "cancelCall");
    }

    @Test
    void should_go_on_after_a_pause_if_the_person_agrees() throws IOException {
        start(Mode.NATIVE, FORMS, AMPLE);
        assertThat(call("desktop", "{'action':'pause'}").toString()).contains("resumeSession");

        for (boolean agrees : List.of(false, true)) {
            int resuming = begin("resumeSession", "{'user_agreed':true}");
            approve(next("elicitation/create"), agrees);
            assertThat(result(resuming).path("isError").asBoolean()).isEqualTo(!agrees);
            assertThat(json(call("desktop", "{'action':'status'}"))
                            .path("phase")
                            .asText())
                    .isEqualToIgnoringCase(agrees ? "active" : "paused");
        }
    }

    @Test
    void should_go_on_after_a_stop_with_what_is_left_of_the_budget() throws IOException {
        start(Mode.NATIVE, "{}", AMPLE);
        clickSend();
        call("desktop", "{'action':'stop'}");
        assertThat(call("resumeSession", "{'user_agreed':false}").toString()).contains("not agreed");
        call("resumeSession", "{'user_agreed':true}");

        clickSend();

        assertThat(clickSend()).isEqualTo("budget");
        call("desktop", "{'action':'stop'}");
        assertThat(call("resumeSession", "{'user_agreed':true}").toString()).contains("session-max-actions");
        assertThat(clicked).containsExactly("Send", "Send");
    }

    private String clickSend() throws IOException {
        JsonNode seen = json(call("observe", "{'app':'Mail','find':'button Send'}"));
        String click = "{'state_id':'%s','action':'click','target':'%s'}"
                .formatted(
                        seen.path("state_id").asText(),
                        seen.at("/elements/0").asText().split(" ", -1)[0]);
        return json(call("act", click)).path("status").asText();
    }

    private void start(Mode mode, String capabilities, Duration replyWithin) throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        toServer = new PrintStream(Channels.newOutputStream(in.sink()), true, StandardCharsets.UTF_8);
        fromServer = new BufferedReader(Channels.newReader(out.source(), StandardCharsets.UTF_8));
        conversation = new Conversation(
                CuaToolProvider.builder().runtime(runtime),
                SessionOptions.builder().mode(mode),
                mode == Mode.NATIVE ? 2 : 100,
                TaskToolProvider.of(tasks));
        serving = new FutureTask<>(() -> {
            new DesktopMcpServer(conversation, approver, replyWithin, "1")
                    .serve(Channels.newInputStream(in.source()), Channels.newOutputStream(out.sink()));
            return true;
        });
        new Thread(serving).start();
        send("'id':1,'method':'initialize','params':{'protocolVersion':'2025-11-25','capabilities':" + capabilities
                + ",'clientInfo':{'name':'test','version':'1'}}");
        result(1);
        send("'method':'notifications/initialized'");
    }

    private JsonNode call(String tool, String arguments) throws IOException {
        return result(begin(tool, arguments));
    }

    private int begin(String tool, String arguments) {
        serial++;
        send("'id':%d,'method':'tools/call','params':{'name':'%s','arguments':%s,'_meta':{'progressToken':%d}}"
                .formatted(serial, tool, arguments, serial));
        return serial;
    }

    private void cancel(int id) {
        send("'method':'notifications/cancelled','params':{'requestId':" + id + "}");
    }

    private void approve(JsonNode question, boolean ticked) {
        send("'id':" + question.get("id") + ",'result':{'action':'accept','content':{'approve':" + ticked + "}}");
    }

    private void send(String fields) {
        toServer.println(("{'jsonrpc':'2.0'," + fields + "}").replace('\'', '"'));
    }

    private JsonNode result(int id) throws IOException {
        return next(message -> message.path("id").asInt() == id).path("result");
    }

    private JsonNode next(String method) throws IOException {
        return next(message -> message.path("method").asText().equals(method));
    }

    /** Takes the first such message out of what has been heard, reading on until there is one. */
    private JsonNode next(Predicate<JsonNode> wanted) throws IOException {
        while (heard.stream().noneMatch(wanted)) {
            heard.add(Json.MAPPER.readTree(fromServer.readLine()));
        }
        JsonNode found = heard.stream().filter(wanted).findFirst().orElseThrow();
        heard.remove(found);
        return found;
    }

    private static JsonNode json(JsonNode result) throws IOException {
        return Json.MAPPER.readTree(result.at("/content/0/text").asText());
    }
}
