package io.github.jevcua.testkit;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A window, dialog or control on a {@link FakeDesktop}. It can be changed from any thread, also during a run. */
public final class FakeControl {
    final String app;
    final @Nullable FakeControl owner;
    private final FakeDesktop desktop;
    private final @Nullable FakeControl parent;
    private final List<FakeControl> children = new CopyOnWriteArrayList<>();
    private final List<Consumer<Command>> handlers = new CopyOnWriteArrayList<>();
    private volatile Element element;
    private volatile String value = "";
    private int selectedFrom;
    private int selectedTo;

    FakeControl(
            FakeDesktop desktop,
            String app,
            @Nullable FakeControl owner,
            @Nullable FakeControl parent,
            Element element) {
        this.desktop = desktop;
        this.app = app;
        this.owner = owner;
        this.parent = parent;
        this.element = element;
    }

    /** Adds a child. */
    public FakeControl add(Role role, String name, Operation... actions) {
        FakeControl child = new FakeControl(
                desktop,
                app,
                null,
                this,
                Element.builder(desktop.newId(), role)
                        .parent(id())
                        .name(name)
                        .actions(actions)
                        .hints(Hints.NONE
                                .withRegion(element.hints().region())
                                .withOrigin(element.hints().origin()))
                        .build());
        desktop.change(() -> children.add(child));
        return child;
    }

    public FakeControl button(String name) {
        return add(Role.BUTTON, name, Operation.CLICK);
    }

    public FakeControl label(String text) {
        return add(Role.TEXT, text);
    }

    public FakeControl field(String name) {
        return add(Role.TEXT_FIELD, name, Operation.TYPE_TEXT, Operation.APPEND_TEXT)
                .value("");
    }

    public FakeControl checkbox(String name) {
        return add(Role.CHECKBOX, name, Operation.CLICK).state(State.CHECKABLE, true);
    }

    /**
     * The control of that role and name within this one or, for a window, in its dialogs.
     *
     * @throws IllegalArgumentException unless there is exactly one
     */
    public FakeControl find(Role role, String name) {
        List<FakeControl> found = Stream.concat(Stream.of(this), desktop.ownedBy(this).stream())
                .flatMap(FakeControl::withDescendants)
                .filter(control ->
                        control.element.role() == role && control.element.name().equals(name))
                .toList();
        if (found.size() != 1) {
            throw new IllegalArgumentException(found.size() + " controls are a " + role + " called " + Text.quote(name)
                    + ". Check the name, or search within a part.");
        }
        return found.get(0);
    }

    /** Opens a modal dialog over this control's window. */
    public FakeControl dialog(String title) {
        return desktop.addRoot(app, window(), Role.DIALOG, title).state(State.MODAL, true);
    }

    /** Removes a control, or closes a window or dialog. */
    public void remove() {
        if (parent == null) {
            desktop.removeRoot(this);
        } else {
            desktop.change(() -> parent.children.remove(this));
        }
    }

    public FakeControl onClick(Runnable reaction) {
        return on(command -> {
            if (command instanceof Command.Click) {
                reaction.run();
            }
        });
    }

    /** Hears every command for this control. A key goes to the focused control, or else to the window. */
    public FakeControl on(Consumer<Command> reaction) {
        handlers.add(reaction);
        return this;
    }

    public FakeControl name(String name) {
        return edit(builder -> builder.name(name));
    }

    public FakeControl value(String text) {
        value = text;
        return edit(builder -> builder.value(text));
    }

    /** What it holds, even if it is a password. */
    public String value() {
        return value;
    }

    public FakeControl state(State state, boolean holds) {
        return edit(builder -> builder.state(state, holds));
    }

    /** Changes what the gate knows beyond the label: its icon's class, its hotkey, its frame's origin, its form. */
    public FakeControl hints(UnaryOperator<Hints> change) {
        return edit(builder -> builder.hints(change.apply(element.hints())));
    }

    /** Adds a form or card. What is added to it belongs to it, as on a web page. */
    public FakeControl form(String name) {
        FakeControl form = add(Role.GROUP, name);
        return form.hints(hints -> hints.withRegion(hints.region() + form.id().value() + "/"));
    }

    public FakeControl edit(UnaryOperator<Element.Builder> edit) {
        desktop.change(() -> element = edit.apply(element.toBuilder()).build());
        return this;
    }

    public ElementId id() {
        return element.id();
    }

    public Element element() {
        return element;
    }

    /** Takes on all of an element but its id and its place in the tree. */
    FakeControl become(Element other) {
        value = Objects.requireNonNullElse(other.value(), "");
        return edit(builder -> builder.role(other.role())
                .description(other.description())
                .value(other.value())
                .states(other.states())
                .actions(other.actions())
                .bounds(other.bounds())
                .range(other.range())
                .cell(other.cell())
                .source(other.source())
                .hints(other.hints()));
    }

    void receive(Command command) {
        if (command instanceof Command.Type type) {
            value((type.append() ? value : "") + type.text());
        } else if (command instanceof Command.SelectText select) {
            selectedFrom = Typing.indexOf(value, select.text(), select.occurrence());
            selectedTo = selectedFrom + select.text().length();
            state(State.FOCUSED, true);
        } else if (command instanceof Command.Insert insert && element.can(Operation.TYPE_TEXT)) {
            boolean hasSelection = selectedFrom < selectedTo && selectedTo <= value.length();
            value(
                    hasSelection
                            ? value.substring(0, selectedFrom) + insert.text() + value.substring(selectedTo)
                            : value + insert.text());
            selectedTo = 0;
            state(State.FOCUSED, true);
        } else if (command instanceof Command.SetValue set) {
            value(set.value());
        } else if (command instanceof Command.Click && element.is(State.CHECKABLE)) {
            state(State.CHECKED, !element.is(State.CHECKED));
        }
        handlers.forEach(handler -> handler.accept(command));
    }

    FakeControl window() {
        if (parent != null) {
            return parent.window();
        }
        return owner != null ? owner : this;
    }

    Stream<FakeControl> withDescendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(FakeControl::withDescendants));
    }
}
