package io.github.jevcua.ax;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The state that belongs to the reader thread: the apps, and the windows that were listed. */
final class Desk {
    /** One frozen app must not hold up the list of all. */
    private static final float LISTING_SECONDS = 0.5f;

    final Mac mac;
    final Ax ax;
    final Apps apps;
    final Screen screen;
    final Listener listener;
    private final Map<String, Scene> scenes = new HashMap<>();

    /** @param node its title, kind and document */
    record Listed(WindowRef ref, Node node, boolean main) {}

    Desk(Mac mac) {
        this.mac = mac;
        ax = new Ax(mac);
        apps = new Apps(mac);
        screen = new Screen(mac);
        listener = new Listener(mac);
    }

    List<Listed> list(Predicate<AppIdentity> wanted, Deadline deadline) {
        List<Listed> found = new ArrayList<>();
        for (int pid : screen.owners()) {
            if (deadline.expired()) {
                throw AxFailure.of(AxFailure.CANNOT_COMPLETE);
            }
            apps.running(pid).filter(wanted).ifPresent(app -> found.addAll(windowsOf(pid, app)));
        }
        return found;
    }

    Scene scene(WindowRef window) {
        Scene scene = scenes.get(window.id());
        if (scene == null) {
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "That window is not known. List the windows again.");
        }
        return scene;
    }

    /** Only between calls, when no tree is in use. */
    void tidy() {
        if (ax.registry.trim()) {
            scenes.values().forEach(Scene::dropTrees);
        }
    }

    void close() {
        listener.close();
        ax.close();
    }

    private List<Listed> windowsOf(int pid, AppIdentity app) {
        Ui application = ax.application(pid);
        ax.limitWait(application, LISTING_SECONDS);
        try {
            Family family = Family.read(ax, application);
            List<Listed> found = new ArrayList<>();
            for (Node window : family.topLevel()) {
                String id = window.ui.id.value();
                boolean main = family.isMain(window.ui);
                scenes.computeIfAbsent(id, unused -> new Scene(this, pid, window.ui, app));
                boolean front = main && family.app().is(Attribute.FRONTMOST);
                found.add(new Listed(new WindowRef(id, pid, app, window.text(Attribute.TITLE), front), window, main));
            }
            return found;
        } catch (Refusal silent) {
            return List.of();
        } finally {
            ax.limitWait(application, 0);
        }
    }
}
