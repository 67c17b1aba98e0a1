package io.github.jevcua.temporal.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.planner.fleet.Fleet;
import io.github.jevcua.planner.task.Flow;
import io.github.jevcua.planner.task.Rows;
import io.github.jevcua.planner.task.TaskReply;
import io.github.jevcua.planner.task.TaskRequest;
import io.github.jevcua.planner.task.TaskState;
import io.github.jevcua.planner.task.TaskView;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.DescribeNamespaceResponse;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.testserver.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** On the SDK's test server, with desktops in memory that share one list of what was added. */
@Timeout(120)
@Tag("slow")
class FleetTest {
    private static final String SECRET = "planted-7c41-value";
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String ENTER_EACH = """
            - for_each: people
              steps:
                - enter: {Name: "${item.Name}"}
                - {do: click, target: Add}
                - verify: '"Added ${item.Name}" is shown'
            """;

    private final List<AutoCloseable> open = new ArrayList<>();
    private final List<String> added = new CopyOnWriteArrayList<>();
    private final CountDownLatch over = new CountDownLatch(1);
    private final TestServer.InProcessTestServer server = TestServer.createServer(true, 0);
    private Tasks tasks = client();

    @TempDir
    Path folder;

    private WorkflowClient temporal() {
        return WorkflowClient.newInstance(WorkflowServiceStubs.newServiceStubs(WorkflowServiceStubsOptions.newBuilder()
                .setChannel(server.getChannel())
                .build()));
    }

    private Fleet fleet() {
        Fleet fleet = new TemporalFleet(temporal(), "jev", 3);
        open.add(0, fleet);
        return fleet;
    }

    private Tasks client() {
        return Tasks.builder().fleet(fleet()).build();
    }

    @AfterEach
    void stop() throws Exception {
        over.countDown();
        for (AutoCloseable each : open) {
            each.close();
        }
        server.close();
    }

    private Fleet.Desktop desktop() {
        FakeDesktop desktop = new FakeDesktop();
        FakeControl window = desktop.open("Shop", "Shop");
        FakeControl name = window.field("Name");
        FakeControl token = window.field("Token");
        window.button("Add").onClick(() -> {
            added.add(name.value());
            window.label("Added " + name.value());
        });
        window.button("Delete").onClick(() -> {
            added.add("deleted " + name.value());
            window.label("Removed with " + token.value());
        });
        // Below the buttons, as a question quotes the text that leads up to what it asks about.
        window.label("A private note");
        JevRuntime jev = JevRuntime.builder()
                .backend(desktop)
                .decider("local")
                .allowApps("Shop")
                .secrets(SecretSource.of(Map.of("token", SECRET)))
                .bindSecret("token", "Shop")
                .build();
        open.add(jev);
        return Tasks.builder().runtime(jev).buildDesktop();
    }

    /** It goes silent for good just after the server has a log that ends in this text, and before anything more is sent. */
    private Fleet.Desktop dyingAt(String text, CountDownLatch dead) {
        Fleet.Desktop desktop = desktop();
        return (id, log, lease) -> desktop.work(id, log, new Fleet.Lease() {
            @Override
            public boolean save(String now) throws IOException {
                boolean goesOn = lease.save(now);
                if (now.strip().replaceFirst("(?s).*\n", "").contains(text)) {
                    dead.countDown();
                    await().atMost(PATIENCE).until(() -> over.getCount() == 0);
                    throw new IOException("dead");
                }
                return goesOn;
            }

            @Override
            public Optional<String> answer(int pause) {
                return lease.answer(pause);
            }
        });
    }

    private TaskRequest.Builder flow(String steps) {
        return TaskRequest.builder().flow(Flow.parse("app: Shop\nsteps:\n" + steps));
    }

    private List<String> each(String names) throws IOException {
        Rows rows = Rows.read(Files.writeString(folder.resolve("people.csv"), "Name\n" + names.replace(' ', '\n')));
        return tasks.startEach(flow(ENTER_EACH).rows("people", rows).build(), "people");
    }

    private TaskView assertIs(TaskState state, String id) {
        TaskView task = tasks.await(id, PATIENCE);
        assertThat(task.state()).as(task.summary()).isEqualTo(state);
        return task;
    }

    private String history(String id) {
        return temporal().fetchHistory("jev-" + id).getHistory().toByteString().toString(StandardCharsets.ISO_8859_1);
    }

    @Test
    void should_do_each_row_once_however_often_it_is_submitted() throws IOException {
        fleet().offer(List.of(desktop(), desktop()));
        fleet().offer(List.of(desktop()));

        List<String> first = each("Ada Bob Cy Dee Eve");
        first.forEach(id -> assertIs(TaskState.DONE, id));
        List<String> second = each("Flo Ada Bob Cy Dee Eve");
        second.forEach(id -> assertIs(TaskState.DONE, id));

        assertThat(second).endsWith(first.toArray(String[]::new));
        assertThat(added).containsExactlyInAnyOrder("Ada", "Bob", "Cy", "Dee", "Eve", "Flo");
        assertThat(tasks.report(first.get(0)).actions()).isEqualTo(2);
    }

    @Test
    void should_refuse_a_batch_whose_every_row_would_ask_for_one_fact() throws IOException {
        Rows rows = Rows.read(Files.writeString(folder.resolve("people.csv"), "Name\nAda"));
        TaskRequest request = flow(ENTER_EACH.replace("Name: \"", "Name: \"${title} "))
                .rows("people", rows)
                .build();

        assertThatThrownBy(() -> tasks.startEach(request, "people")).hasMessageContaining("needs the facts [title]");
    }

    @Test
    void should_move_a_task_that_had_pressed_nothing_and_ask_about_one_that_may_have() throws Exception {
        CountDownLatch dead = new CountDownLatch(2);
        fleet().offer(List.of(dyingAt("TYPE_TEXT", dead)));
        fleet().offer(List.of(dyingAt("CLICK", dead)));
        List<String> ids = each("Ada Bob");
        dead.await();

        fleet().offer(List.of(desktop()));

        List<TaskView> ended = ids.stream()
                .map(id -> tasks.await(id, PATIENCE))
                .sorted(Comparator.comparing(TaskView::state))
                .toList();
        assertThat(ended).extracting(TaskView::state).containsExactly(TaskState.NEEDS_INPUT, TaskState.DONE);
        assertThat(ended.get(0).summary()).contains("CLICK button \"Add\" may or may not have taken effect");
        assertThat(added).hasSize(1);
        // The question holds no desktop.
        assertIs(TaskState.DONE, each("Cy").get(0));

        tasks.resume(
                ended.get(0).id(),
                TaskReply.builder().outcome(TaskReply.Outcome.AGAIN).build());

        assertIs(TaskState.DONE, ended.get(0).id());
        assertThat(added).containsExactlyInAnyOrder("Ada", "Bob", "Cy");
    }

    @Test
    void should_keep_its_desktop_for_an_approval_and_leave_no_secret_or_screen_on_the_server() throws IOException {
        fleet().offer(List.of(desktop()));
        String id = tasks.start(flow("""
                        - enter: {Token: "${secret:token}", Name: "${who}"}
                        - {do: click, target: Delete}
                        - verify: '"Removed with" is shown'
                        """).build()).id();
        assertThat(assertIs(TaskState.NEEDS_INPUT, id).fields()).containsExactly("who");
        assertThatThrownBy(() -> tasks.resume(
                        id, TaskReply.builder().secretInput("who", SECRET).build()))
                .hasMessageContaining("would keep the secret");
        tasks.resume(id, TaskReply.builder().input("who", "Ada").build());
        assertIs(TaskState.NEEDS_APPROVAL, id);
        String next = each("Bob").get(0);

        tasks = client();
        tasks.approve(id, Approval.GRANT);

        assertIs(TaskState.DONE, id);
        assertIs(TaskState.DONE, next);
        assertThat(added).containsExactly("deleted Ada", "Bob");
        assertThat(history(id)).contains("${secret:token}", "Delete").doesNotContain(SECRET, "A private note");
        for (String failing : List.of("- {do: click, target: Absent}", "- verify: '\"Absent\" is shown'")) {
            String failed = tasks.start(flow(failing).build()).id();
            assertIs(TaskState.FAILED, failed);
            assertThat(history(failed)).contains("Absent").doesNotContain("A private note");
        }
        assertThatThrownBy(() -> tasks.start(flow("- enter: {Token: \"${token}\"}")
                        .secretFact("token", SECRET)
                        .build()))
                .hasMessageContaining("${secret:NAME}");
    }

    @Test
    void should_refuse_a_secret_that_the_caller_knows_in_any_part_of_a_task() throws IOException {
        fleet().offer(List.of(desktop()));
        JevRuntime knowing = JevRuntime.builder()
                .backend(new FakeDesktop())
                .decider("local")
                .allowApps("Shop")
                .secrets(SecretSource.of(Map.of("token", SECRET)))
                .build();
        open.add(knowing);
        tasks = Tasks.builder().runtime(knowing).fleet(fleet()).build();
        String enter = "- enter: {Name: \"${who}\"}";
        String asking = tasks.start(flow(enter).build()).id();
        assertIs(TaskState.NEEDS_INPUT, asking);

        assertThat(List.<ThrowingCallable>of(
                        () -> each("Ada " + SECRET),
                        () -> tasks.start(flow("- enter: {" + SECRET + ": Ada}").build()),
                        () -> tasks.start(TaskRequest.builder()
                                .flow(Flow.parse(
                                        "app: {url: 'https://shop.example/?k=" + SECRET + "'}\nsteps:\n" + enter))
                                .build()),
                        () -> tasks.start(
                                flow(enter).fact("who", "Is " + SECRET).build()),
                        () -> tasks.start(
                                flow("- enter: {Name: " + SECRET + "}").build()),
                        () -> tasks.start(flow(enter).context("note", SECRET).build()),
                        () -> tasks.start(
                                TaskRequest.builder().request("Type " + SECRET).build()),
                        () -> tasks.resume(
                                asking, TaskReply.builder().input("who", SECRET).build())))
                .allSatisfy(call -> assertThatThrownBy(call)
                        .hasMessageContaining("a secret")
                        .hasMessageNotContaining(SECRET));

        assertThat(history(asking)).doesNotContain(SECRET);
        assertIs(TaskState.DONE, each("Bob").get(0));
        assertThat(added).containsExactly("Bob");
    }

    @Test
    void should_say_so_when_the_server_was_given_a_secret_that_only_the_worker_knows() throws IOException {
        fleet().offer(List.of(desktop()));

        TaskView task = assertIs(TaskState.FAILED, each(SECRET).get(0));

        assertThat(task.summary()).contains("in the column \"Name\"", "change that secret");
        String asking = tasks.start(flow("- enter: {Name: \"${who}\"}\n- {do: click, target: Add}")
                        .build())
                .id();
        assertIs(TaskState.NEEDS_INPUT, asking);
        tasks.resume(asking, TaskReply.builder().input("who", SECRET).build());
        assertThat(assertIs(TaskState.FAILED, asking).summary()).contains("change that secret");
        assertThat(added).isEmpty();
    }

    @Test
    void should_cancel_a_task_that_waits_and_free_its_desktop() throws IOException {
        fleet().offer(List.of(desktop()));
        String id = tasks.start(flow("- {do: click, target: Delete}").build()).id();
        assertIs(TaskState.NEEDS_APPROVAL, id);
        String queued = each("Bob").get(0);

        tasks.cancel(queued);
        assertIs(TaskState.FAILED, queued);
        tasks.cancel(id);

        assertThat(assertIs(TaskState.FAILED, id).summary()).contains("cancelled");
        assertIs(TaskState.DONE, each("Bob").get(0));
        assertThat(added).containsExactly("Bob");
    }

    @Test
    void should_give_its_key_to_a_server_that_checks_it() throws IOException {
        ServerMethodDefinition<DescribeNamespaceRequest, DescribeNamespaceResponse> describe =
                ServerMethodDefinition.create(WorkflowServiceGrpc.getDescribeNamespaceMethod(), (call, headers) -> {
                    if ("Bearer right-key"
                            .equals(headers.get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER)))) {
                        call.sendHeaders(new Metadata());
                        call.sendMessage(DescribeNamespaceResponse.getDefaultInstance());
                        call.close(Status.OK, new Metadata());
                    } else {
                        call.close(Status.UNAUTHENTICATED, new Metadata());
                    }
                    return new ServerCall.Listener<>() {};
                });
        Server guarded = NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                .addService(ServerServiceDefinition.builder(WorkflowServiceGrpc.SERVICE_NAME)
                        .addMethod(describe)
                        .build())
                .build()
                .start();
        open.add(guarded::shutdownNow);
        String address = "127.0.0.1:" + guarded.getPort();

        open.add(0, Fleet.connect(address, Map.of("TEMPORAL_API_KEY", "right-key", "TEMPORAL_TLS", "false")));

        assertThatThrownBy(
                        () -> Fleet.connect(address, Map.of("TEMPORAL_API_KEY", "wrong-key", "TEMPORAL_TLS", "false")))
                .hasMessageContaining("Check TEMPORAL_API_KEY")
                .hasMessageNotContaining("wrong-key");
        // Unless TLS is turned off, the key is not sent in the clear.
        assertThatThrownBy(() -> Fleet.connect(address, Map.of("TEMPORAL_API_KEY", "right-key")))
                .hasMessageContaining("whether it wants TLS");
    }

    @Test
    void should_name_what_is_wrong_with_a_connection() throws IOException {
        assertThatThrownBy(() -> Fleet.connect("http://temporal", Map.of())).hasMessageContaining("Give HOST:PORT");
        assertThatThrownBy(() -> Fleet.connect("127.0.0.1:1", Map.of("TEMPORAL_TLS_CLIENT_CERT_PATH", "absent.pem")))
                .hasMessageContaining("Give PEM files");
        int closed;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closed = socket.getLocalPort();
        }
        assertThatThrownBy(() -> Fleet.connect("127.0.0.1:" + closed, Map.of()))
                .hasMessageContaining("Check that it runs");
    }
}
