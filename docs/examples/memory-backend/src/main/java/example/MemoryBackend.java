package example;

import io.github.jevcua.core.*;
import io.github.jevcua.core.backend.*;
import io.github.jevcua.core.backend.support.*;
import java.util.*;

/** A back end for a {@link FormApp}. It can click and type; the kit refuses all else. */
final class MemoryBackend implements DesktopBackend {
    private static final AppIdentity APP = new AppIdentity("example.form", "Form", Set.of());
    private static final WindowRef WINDOW = new WindowRef("form", 0, APP, "Conformance form", true);
    private static final ElementId ROOT = new ElementId("window");

    private final FormApp app;
    private final ChangeCounter changes = new ChangeCounter();
    private final SendPermit.Issuer permits = new SendPermit.Issuer();

    private record Control(String id, Element element) implements LiveControl {}

    MemoryBackend(FormApp app) {
        this.app = app;
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return List.of(WINDOW);
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return List.of(APP);
    }

    @Override
    public Launch resolve(String name, Deadline deadline) {
        if (!APP.answersTo(name)) {
            throw new DesktopException(ReasonCode.APP_NOT_FOUND, "There is no such app. Name the app Form.");
        }
        return new Launch(APP, List.of(), List.of(), true);
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return WINDOW;
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        List<Element> elements = new ArrayList<>();
        elements.add(Element.builder(ROOT, Role.WINDOW).name(WINDOW.title()).build());
        app.widgets().forEach(widget -> elements.add(element(widget)));
        return Snapshot.of(APP.name(), changes.count(), elements);
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return observe(window, deadline);
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return changes.awaitAfter(since, deadline);
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        SendPermit permit = permits.issue(deadline);
        return new CommandPerformer<Control>(permit) {
            @Override
            protected Optional<Control> reread(Element target) {
                return observe(window, deadline)
                        .find(target.id())
                        .map(now -> new Control(now.id().value(), now));
            }

            @Override
            protected void click(Control control) {
                if (control.element().role() != Role.BUTTON) {
                    throw new Refusal(control.element().label() + " is not a button. Click one that is.");
                }
                permit.willSend(Outcome.Transport.NATIVE);
                app.press(control.id());
                changes.beat();
            }

            @Override
            protected void type(Control control, String text, boolean append) {
                permit.willSend(Outcome.Transport.NATIVE);
                app.values.merge(control.id(), text, (old, typed) -> append ? old + typed : typed);
                changes.beat();
            }
        }.perform(command);
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        throw new DesktopException(ReasonCode.ACTION_FAILED, "The form is not drawn. Observe it instead.");
    }

    @Override
    public boolean isInMemory() {
        return true;
    }

    @Override
    public void halt() {
        permits.revoke();
    }

    @Override
    public void close() {
        halt();
    }

    private Element element(FormApp.Widget widget) {
        Element.Builder element = Element.builder(new ElementId(widget.id()), widget.role())
                .parent(ROOT)
                .name(widget.label())
                .state(State.DISABLED, !widget.enabled());
        if (widget.role() == Role.TEXT_FIELD) {
            element.value(app.values.get(widget.id()))
                    .state(State.MULTILINE, widget.id().equals("notes"))
                    .actions(Operation.TYPE_TEXT, Operation.APPEND_TEXT);
        } else if (widget.role() == Role.BUTTON && widget.enabled()) {
            element.actions(Operation.CLICK);
        }
        return element.build();
    }
}
