package io.github.jevcua.atspi;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Headless Mutter with Xwayland and GNOME's portal, on a private desktop's buses. */
final class MutterDesktop implements AutoCloseable {
    final TestDesktop host = new TestDesktop();
    final Map<String, String> environment = new HashMap<>(host.sandbox.environment());

    /** Stands in for the person. It has no session bus, so it works the consent dialog by its controls' own actions. */
    private final DesktopBackend person;

    MutterDesktop() throws IOException {
        environment.remove("DISPLAY");
        environment.put("DBUS_SYSTEM_BUS_ADDRESS", environment.get("DBUS_SESSION_BUS_ADDRESS"));
        environment.put("XDG_CURRENT_DESKTOP", "GNOME");
        environment.put("XDG_SESSION_TYPE", "wayland");
        Process mutter = start(
                "mutter",
                "--headless",
                "--wayland",
                "--sm-disable",
                "--virtual-monitor",
                "1280x800",
                "--",
                "sh",
                "-c",
                "echo ready $WAYLAND_DISPLAY $DISPLAY $XAUTHORITY; exec sleep infinity");
        String[] ready = mutter.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("ready "))
                .findFirst()
                .orElseThrow()
                .split(" ", -1);
        environment.putAll(Map.of("WAYLAND_DISPLAY", ready[1], "DISPLAY", ready[2], "XAUTHORITY", ready[3]));
        person = TestDesktop.open(only("AT_SPI_BUS_ADDRESS"));
        environment.remove("AT_SPI_BUS_ADDRESS");
        serve("org.freedesktop.impl.portal.desktop.gnome", "/usr/libexec/xdg-desktop-portal-gnome");
        serve("org.freedesktop.portal.Desktop", "/usr/libexec/xdg-desktop-portal");
    }

    Map<String, String> only(String... variables) {
        return Stream.of(variables).collect(Collectors.toMap(name -> name, environment::get));
    }

    static Driver launch(DesktopBackend backend, String request) {
        return new Driver(backend, backend.launch(backend.resolve(request, TestDesktop.soon()), TestDesktop.soon()));
    }

    /** Presses a key that does nothing, answers the dialog that this brings up, and returns the key's outcome. */
    Outcome answer(Driver app, boolean allow) {
        CompletableFuture<Outcome> key =
                CompletableFuture.supplyAsync(() -> app.attempt(new Command.Press(null, Chord.of(Key.F9))));
        Driver dialog = new Driver(
                person,
                Driver.eventually(() -> person.windows(TestDesktop.soon()).stream()
                        .filter(window -> window.app().id().contains("portal"))
                        .findFirst()));
        if (allow) {
            dialog.perform(new Command.Click(dialog.find(element -> element.is(State.CHECKABLE))));
            dialog.find(element -> element.is(State.CHECKED));
        }
        dialog.attempt(new Command.Click(dialog.find(
                element -> element.role() == Role.BUTTON && element.name().contains(allow ? "Share" : "Cancel"))));
        return key.join();
    }

    Process start(String... command) {
        List<String> line = new ArrayList<>(List.of("env", "-i"));
        environment.forEach((name, value) -> line.add(name + "=" + value));
        line.addAll(List.of(command));
        return host.sandbox.start(line);
    }

    private void serve(String name, String program) {
        start(program);
        host.awaitService(name);
    }

    @Override
    public void close() {
        person.close();
        host.close();
    }
}
