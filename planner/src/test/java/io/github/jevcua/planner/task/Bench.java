package io.github.jevcua.planner.task;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A desktop in memory with one app, the local policy, and tasks that are kept in a folder. */
public final class Bench implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    public final FakeDesktop desktop = new FakeDesktop();
    final FakeControl window = desktop.open("Shop", "Shop");
    public final JevRuntime.Builder runtime =
            JevRuntime.builder().backend(desktop).decider("local").allowApps("Shop", "Notes");
    public final List<String> prompts = new CopyOnWriteArrayList<>();
    public final List<String> pressed = new CopyOnWriteArrayList<>();

    private final Path folder;
    private final Deque<String> replies = new ArrayDeque<>();
    private JevRuntime jev;
    private Tasks tasks;

    Bench(Path folder) {
        this.folder = folder;
    }

    /** The model gives these replies in turn, and then the last one again. */
    public void modelSays(String... answers) {
        replies.addAll(List.of(answers));
    }

    public FakeControl button(String name, Runnable reaction) {
        return window.button(name).onClick(() -> {
            pressed.add(name);
            reaction.run();
        });
    }

    public Tasks tasks() {
        if (tasks == null) {
            jev = runtime.build();
            Tasks.Builder builder = Tasks.builder().runtime(jev).folder(folder);
            tasks = (replies.isEmpty() ? builder : builder.chatModel(model())).build();
        }
        return tasks;
    }

    public static TaskRequest.Builder flow(String yaml) {
        return TaskRequest.builder().flow(Flow.parse("app: Shop\nsteps:\n" + yaml));
    }

    public TaskView run(String yaml) {
        return run(flow(yaml));
    }

    public TaskView run(TaskRequest.Builder request) {
        return settled(tasks().start(request.build()));
    }

    TaskView reply(TaskView task, TaskReply.Builder reply) {
        return settled(tasks().resume(task.id(), reply.build()));
    }

    TaskView reply(TaskView task, TaskReply.Outcome outcome) {
        return reply(task, TaskReply.builder().outcome(outcome));
    }

    TaskView settled(TaskView task) {
        return tasks().await(task.id(), PATIENCE);
    }

    Path file(TaskView task) {
        return folder.resolve(task.id() + ".jsonl");
    }

    String stored(TaskView task) throws IOException {
        return Files.readString(file(task));
    }

    /** Leaves the log as a kill would have, just after the last line that holds this text. */
    void killAfter(TaskView task, String text) throws IOException {
        close();
        String log = stored(task);
        Files.writeString(
                file(task), log.substring(0, log.indexOf('\n', log.lastIndexOf(text)) + 1) + "{\"entry\":\"Fini");
    }

    private ChatModel model() {
        return new ChatModel() {
            @Override
            public ChatResponse doChat(ChatRequest request) {
                prompts.add(request.messages().toString());
                return ChatResponse.builder()
                        .aiMessage(AiMessage.from(replies.size() > 1 ? replies.remove() : replies.element()))
                        .build();
            }
        };
    }

    /** The next use of the tasks is a restart. */
    @Override
    public void close() {
        if (tasks != null) {
            tasks.close();
            jev.close();
            tasks = null;
        }
    }
}
