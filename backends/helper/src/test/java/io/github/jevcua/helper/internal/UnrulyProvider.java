package io.github.jevcua.helper.internal;

import com.sun.jna.NativeLibrary;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.backend.InputRecovery;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;

/** A back end that misbehaves as the text typed into it says, prints all the while, and logs to the file {@code LOG}. */
public final class UnrulyProvider implements BackendProvider {
    static final AppIdentity APP = new AppIdentity("unruly", "Unruly", Set.of());

    private final Semaphore halted = new Semaphore(0);
    private String text = "";

    @Override
    public String name() {
        return "unruly";
    }

    @Override
    public boolean fitsPlatform() {
        return false;
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        return List.of(
                Diagnosis.fine("pid", String.valueOf(ProcessHandle.current().pid())));
    }

    @Override
    public DesktopBackend open(Map<String, String> environment) {
        if (!environment.containsKey("LOG")) {
            throw new DesktopException(ReasonCode.APP_NOT_FOUND, "No log.");
        }
        Path log = Path.of(environment.get("LOG"));
        return (DesktopBackend) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {DesktopBackend.class, InputRecovery.class},
                (proxy, method, arguments) -> {
                    Files.writeString(
                            log, method.getName() + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                    new FileOutputStream(FileDescriptor.out).write(new byte[] {'{', 0, -1, '"'});
                    return answer(method.getName(), arguments);
                });
    }

    private Object answer(String method, Object[] arguments) throws InterruptedException {
        return switch (method) {
            case "windows" -> List.of(new WindowRef("w", ProcessHandle.current().pid(), APP, "Unruly", true));
            case "observe" -> snapshot();
            case "perform" -> type(((Command.Type) arguments[1]).text());
            case "arrange", "gesture" -> Outcome.notSent(arguments[1].toString());
            case "capture" -> new Capture(new byte[20 << 20], new Bounds(1, 2, 3, 4));
            case "extraChords" -> Set.of(Chord.parse("CTRL+F5"));
            case "readClipboard" -> "x".repeat(MessagePipe.MAX_MESSAGE);
            case "monitors" -> type("hang");
            case "halt" -> {
                halted.release();
                yield null;
            }
            default -> null;
        };
    }

    private Snapshot snapshot() {
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            elements.add(Element.builder(new ElementId("e" + i), Role.TEXT_FIELD)
                    .parent(i == 0 ? null : new ElementId("e0"))
                    .value(i == 1 ? text : null)
                    .build());
        }
        return Snapshot.of("Unruly", 1, elements);
    }

    private Outcome type(String typed) throws InterruptedException {
        switch (typed) {
            case "hang" -> new Semaphore(0).acquire();
            case "until halted" -> halted.acquire();
            case "crash" -> NativeLibrary.getInstance("c").getFunction("abort").invokeVoid(new Object[0]);
            case "throw" -> throw new IllegalStateException("secret");
            default -> text = typed;
        }
        return Outcome.confirmed(Outcome.Transport.NATIVE);
    }
}
