package io.github.jevcua.uia;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.internal.backend.Backends;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of the desktop, and the windows that are being watched. It serves the reading thread. */
final class Desk implements AutoCloseable {
    /** Listening slows an app, so only the windows that were last used are listened to. */
    private static final int MAX_SCENES = 4;

    final Win32 system;
    final Processes processes;
    final Windows windows;
    final Reach reach;
    final Automation automation;
    final Catalogue catalogue;

    private final Map<String, Scene> scenes = new LinkedHashMap<>();
    /** They outlive their scenes, so that a window's revision never goes back. */
    private final Map<String, ChangeCounter> revisions = new HashMap<>();

    Desk(Win32 system, Map<String, String> environment) {
        this.system = system;
        processes = new Processes(system);
        windows = new Windows(system, processes);
        reach = new Reach(system, processes, windows);
        Reach.require(reach.session());
        catalogue = new Catalogue(new Shell(system), processes.windowsDirectory(), environment);
        automation = new Automation(system);
    }

    List<WindowRef> list() {
        Stack stack = windows.stack();
        Reach.require(reach.desktop(stack));
        revisions
                .keySet()
                .removeIf(id -> !scenes.containsKey(id) && stack.find(id).isEmpty());
        return stack.listed().stream().map(frame -> describe(stack, frame)).toList();
    }

    WindowRef describe(Stack stack, Frame frame) {
        AppIdentity app = frame.program().id().isEmpty()
                ? Backends.unidentified(frame.pid())
                : catalogue.identify(frame.program());
        return new WindowRef(frame.id(), frame.pid(), app, frame.title(), stack.isFront(frame));
    }

    Scene scene(WindowRef window) {
        Scene scene = scenes.remove(window.id());
        if (scene == null) {
            scene = new Scene(window, this, revisions.computeIfAbsent(window.id(), id -> new ChangeCounter()));
        }
        scenes.put(window.id(), scene);
        if (scenes.size() > MAX_SCENES) {
            requireNonNull(scenes.remove(scenes.keySet().iterator().next())).close();
        }
        return scene;
    }

    @Override
    public void close() {
        scenes.values().forEach(Scene::close);
        scenes.clear();
        automation.close();
    }
}
