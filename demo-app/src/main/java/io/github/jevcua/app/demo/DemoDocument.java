package io.github.jevcua.app.demo;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Rule;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;

/**
 * The file that the demo makes and opens itself. On a person's own desktop the editor may hold their documents too, so
 * everything in the editor is put to this approver, which grants it only in this file's window.
 */
public final class DemoDocument implements Approver {
    private static final Duration SAVING = Duration.ofSeconds(3);

    public final Path file;
    /** In every editor's title, whether or not it shows extensions, and in no other document's. */
    public final String title = "result-" + UUID.randomUUID().toString().substring(0, 8);

    private final String editor;
    private volatile boolean opening;

    public DemoDocument(Path folder, String editor) throws IOException {
        this.file = Files.createFile(folder.resolve(title + ".txt"));
        this.editor = editor;
    }

    public JevRuntime.Builder guard(JevRuntime.Builder runtime) {
        return runtime.allowLaunchArguments(true).rule(Rule.ask().inApp(editor)).approver(this);
    }

    public Session open(JevRuntime jev) {
        Session session = jev.open(SessionOptions.defaults());
        opening = true;
        try {
            session.observe(AppSpec.launching(editor + " \"" + file + "\""), RunOptions.defaults());
        } finally {
            opening = false;
        }
        return session;
    }

    @Override
    public CompletionStage<Approval> review(ApprovalRequest request) {
        boolean ours =
                opening || (request.window().contains(title) && request.risks().isEmpty());
        return CompletableFuture.completedFuture(ours ? Approval.GRANT : Approval.DENY);
    }

    /** Some editors write a moment after they say that they have. */
    public String content() throws IOException, InterruptedException {
        for (Deadline patience = Deadline.after(SAVING); Files.size(file) == 0 && !patience.expired(); ) {
            TimeUnit.MILLISECONDS.sleep(50);
        }
        return Files.readString(file);
    }
}
