package io.github.jevcua.helper.internal;

import io.github.jevcua.atspi.AtspiProvider;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopBackend;
import java.io.IOException;
import java.time.Duration;

/** A program that launches an app through a helper, prints the app's process id, and waits. */
public final class Host {
    private Host() {}

    public static void main(String[] arguments) throws IOException {
        Deadline deadline = Deadline.after(Duration.ofSeconds(60));
        System.setProperty("java.class.path", "");
        try (DesktopBackend backend =
                new HelperLayer().around(new AtspiProvider()).open(System.getenv())) {
            System.out.println(backend.launch(backend.resolve(arguments[0], deadline), deadline)
                    .pid());
            System.in.readAllBytes();
        }
    }
}
