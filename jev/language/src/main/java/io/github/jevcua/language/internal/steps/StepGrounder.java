package io.github.jevcua.language.internal.steps;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.InputReferences;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Lookalikes;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.widgets.ControlActions;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.OpenList;
import io.github.jevcua.language.internal.widgets.OptionChooser;
import io.github.jevcua.language.internal.widgets.PageTurner;
import io.github.jevcua.language.internal.widgets.Popup;
import io.github.jevcua.language.internal.widgets.RunScreen;
import io.github.jevcua.language.internal.widgets.Scroller;
import io.github.jevcua.language.internal.widgets.StepperSetter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns one typed step into its next action. Steps from a caller, a flow or an English goal all come through here. */
public final class StepGrounder {
    private final RunScreen run;
    private final Screen screen;
    private final ControlActions controls;
    private final TargetFinder targets;
    private final boolean hasWaited;

    /** @param hasWaited whether the target has had its time to come, so that it is now looked for out of view */
    public StepGrounder(RunScreen run, boolean hasWaited) {
        this.run = run;
        this.screen = run.screen();
        this.controls = new ControlActions(run);
        this.targets = new TargetFinder(run);
        this.hasWaited = hasWaited;
    }

    /**
     * @param step with a value that is text to enter given as a reference to an input
     * @param stage as the last {@link Move} for this step gave it; 0 at first
     * @return {@link Move#NONE} if the step needs nothing more
     * @throws Abstention if it cannot go on from this screen
     */
    public Move next(Instruction step, int stage) {
        if (screen.snapshot().closed()) {
            throw new Abstention(ReasonCode.WINDOW_CLOSED, "The window closed before this step. Open it again.");
        }
        try {
            return ground(step, stage);
        } catch (Abstention stuck) {
            boolean mayBeCovered = hasWaited
                    && stuck.handBack().code() == ReasonCode.NO_MATCH
                    && step.verb() != Instruction.Verb.CHOOSE;
            return (mayBeCovered ? new OpenList(run).close() : Optional.<Move>empty())
                    .map(Move::preparing)
                    .orElseThrow(() -> stuck);
        }
    }

    /** As a click step, but it does nothing where its target is chosen already. English asks for this with "select". */
    public Move select(Instruction click, int stage) {
        return pointAt(click, stage, Operation.CLICK, controls::choose);
    }

    private Move ground(Instruction step, int stage) {
        return switch (step.verb()) {
            case CLICK -> pointAt(step, stage, Operation.CLICK);
            case DOUBLE_CLICK -> pointAt(step, stage, Operation.DOUBLE_CLICK);
            case RIGHT_CLICK -> pointAt(step, stage, Operation.RIGHT_CLICK);
            case HOVER -> pointAt(step, stage, Operation.HOVER);
            case INSERT ->
                new CaretSteps(run)
                        .insert(
                                input(step),
                                stage,
                                step.target().isEmpty() ? null : use -> on(step, CaretSteps.TARGETS, use));
            case SELECT_TEXT ->
                step.target().isEmpty()
                        ? new CaretSteps(run).selectAnywhere(step.value(), step.nth())
                        : on(
                                step.nth(0),
                                CaretSteps.TARGETS,
                                found -> new CaretSteps(run).select(found, step.value(), step.nth()));
            case SET -> set(step);
            case APPEND -> on(step, List.of(Kind::takesInput), found -> controls.append(found, input(step)));
            case CHECK, UNCHECK -> tick(step, stage, step.verb() == Instruction.Verb.CHECK);
            case CHOOSE -> choose(step);
            case MENU -> new MenuPath(run, controls, step).follow(stage, controls::click);
            case PRESS -> press(step);
            case DRAG -> on(step, pointable(Operation.DRAG_TO), found -> drag(found, step.value()));
            case WAIT -> await(step);
        };
    }

    private Move on(Instruction step, List<Predicate<Element>> kinds, Function<Found, Move> use) {
        return targets.find(step, kinds).map(use).orElseGet(() -> seek(step, kinds));
    }

    /** A row may be out of view, or on a later page. */
    private Move seek(Instruction step, List<Predicate<Element>> kinds) {
        Optional<Move> hovering = hoverOverPlace(step);
        if (hovering.isPresent()) {
            return hovering.get();
        }
        Scroller scroller = new Scroller(run);
        boolean lacksPlace = targets.lacksPlace(step);
        Optional<Element> rows =
                scroller.ofRows().filter(list -> lacksPlace || (step.in().isEmpty() && mayHold(list, step, kinds)));
        return (hasWaited && !Instruction.isId(step.target())
                        ? rows.flatMap(scroller::scrollOn)
                                .or(() -> lacksPlace ? new PageTurner(run).onward() : Optional.empty())
                        : Optional.<Move>empty())
                .orElseThrow(() -> targets.missing(step, kinds));
    }

    private boolean mayHold(Element list, Instruction step, List<Predicate<Element>> kinds) {
        if (TableRow.isSheet(list, screen.snapshot())) {
            return step.verb() != Instruction.Verb.SET || step.target().matches("(?i)[a-z]{1,3}\\d+");
        }
        return screen.snapshot().descendants(list).stream()
                .anyMatch(part ->
                        screen.rowStart(part).isPresent() && kinds.stream().anyMatch(kind -> kind.test(part)));
    }

    /** A row of a page may show its controls only under the pointer. A script that does so gives no sign beforehand. */
    private Optional<Move> hoverOverPlace(Instruction step) {
        if (step.in().isEmpty() || !screen.isPage() || targets.lacksPlace(step)) {
            return Optional.empty();
        }
        List<Element> places = new Lookalikes(screen).narrow(targets.anchors(step.in()));
        return places.stream()
                .filter(place -> places.size() == 1 && (hasWaited || controls.showsMoreOnHover(place)))
                .findFirst()
                .map(place -> new Action.Hover(place.id(), Set.of()))
                .filter(hover -> run.situation().space().offers(hover)
                        && run.preparations().stream()
                                .noneMatch(done -> done.action().equals(hover)))
                .map(hover -> Move.of(hover).preparing());
    }

    private Move pointAt(Instruction step, int stage, Operation operation) {
        Set<Modifier> held = Modifier.parseAll(step.value());
        Function<Found, Move> use = found -> operation == Operation.CLICK && held.isEmpty()
                ? controls.click(found)
                : controls.perform(Action.Pointed.of(operation, found.element().id(), held), found);
        return pointAt(step, stage, operation, use);
    }

    private Move pointAt(Instruction step, int stage, Operation operation, Function<Found, Move> use) {
        return isPath(step, stage)
                ? new MenuPath(run, controls, step).follow(stage, use)
                : on(step, pointable(operation), use);
    }

    /** What is on screen comes before what a closed menu holds, and a button before the field of the same name. */
    private List<Predicate<Element>> pointable(Operation operation) {
        Predicate<Element> control = element -> !yieldsToItsText(element, operation)
                && (Kind.isControl(element)
                        || (element.can(operation)
                                && screen.parent(element).isPresent()
                                && element.role() != Role.DOCUMENT));
        Predicate<Element> shown = control.and(element -> !screen.isFolded(element));
        return List.of(
                shown.and(element -> Kind.CELL.test(element) ? !isOnlyText(element) : !Kind.takesInput(element))
                        .and(element -> !Roles.MESSAGES.contains(element.role()) || element.can(Operation.CLICK)),
                shown,
                control,
                Screen::isText);
    }

    /** A page's cell that does nothing of its own yields to a control, such as the tab that counts its rows. */
    private boolean isOnlyText(Element cell) {
        return screen.isOnPage(cell) && cell.actions().isEmpty();
    }

    /** A double click on a box would switch it twice, and the middle of a page's row may be another text's place. */
    private boolean yieldsToItsText(Element element, Operation operation) {
        return screen.isOnPage(element)
                && operation != Operation.CLICK
                && ((operation == Operation.DOUBLE_CLICK && Roles.TICKS.contains(element.role()))
                        || (Kind.ITEM.test(element) && element.name().isEmpty()));
    }

    private boolean isPath(Instruction step, int stage) {
        return MenuPath.split(step.target()).size() > 1
                && (stage > 0
                        || run.labels()
                                .named(step.target(), run.reachable(any -> true))
                                .isEmpty());
    }

    private Move set(Instruction step) {
        String input = input(step);
        List<Predicate<Element>> kinds = List.of(
                element -> Kind.takesInput(element) && !Kind.CELL.test(element),
                Kind::takesInput,
                screen::isDrawnSelect,
                Kind::isCheckable);
        return targets.find(step, kinds, fitting -> withoutSelectsLacking(run.valueOf(input), fitting))
                .map(found -> controls.put(found, input))
                .or(() -> count(step, run.valueOf(input)))
                .or(() -> amongOptions(step, run.valueOf(input)))
                .orElseGet(() -> seek(step, kinds));
    }

    /** Of a select and a field that stand together under one name, a value that the select lacks means the field. */
    private List<Element> withoutSelectsLacking(String value, List<Element> fitting) {
        List<Element> fields = fitting.stream().filter(Kind.COMBO.negate()).toList();
        boolean isForTheField = fields.size() == 1
                && fitting.stream()
                        .filter(Kind.COMBO)
                        .allMatch(select ->
                                screen.rowStart(select).equals(screen.rowStart(fields.get(0))) && lacks(select, value));
        return isForTheField ? fields : fitting;
    }

    private boolean lacks(Element select, String value) {
        List<Element> options = screen.snapshot().descendants(select);
        return !options.isEmpty()
                && !select.can(Operation.TYPE_TEXT)
                && options.stream().noneMatch(Kind.FIELD)
                && run.labels().fitting(value, options).isEmpty();
    }

    private Optional<Move> count(Instruction step, String value) {
        return value.matches("\\d{1,2}")
                ? Stepper.find(Phrase.literal((step.target() + " " + step.in()).strip()), screen)
                        .filter(stepper -> !targets.captions(step).isEmpty())
                        .map(stepper -> new StepperSetter(run, controls).toward(stepper, Integer.parseInt(value)))
                : Optional.empty();
    }

    private Move choose(Instruction step) {
        Optional<String> input = InputReferences.whole(step.value());
        String option = input.map(run::valueOf).orElse(step.value());
        List<Predicate<Element>> kinds = List.of(
                element -> Kind.opens(element) || (Kind.takesInput(element) && !Kind.CELL.test(element)),
                element ->
                        TableRow.holdsRows(element) || element.role() == Role.TAB_LIST || element.role() == Role.MENU);
        Optional<Found> box = targets.find(step, kinds)
                .filter(found -> kinds.stream().anyMatch(kind -> kind.test(found.element()))
                        || Kind.BUTTON.test(found.element()));
        Function<Found, Move> use =
                found -> input.filter(name -> Kind.RANGE.test(found.element()) || Dates.isDate(option))
                        .map(name -> controls.put(found, name))
                        .orElseGet(() -> new OptionChooser(run, controls).choose(found, option, input.orElse(null)));
        return box.map(use).or(() -> amongOptions(step, option)).orElseGet(() -> seek(step, kinds));
    }

    /** Radio buttons, tabs or toggles under a caption. */
    private Optional<Move> amongOptions(Instruction step, String option) {
        List<Element> captions = targets.captions(step);
        List<Element> options = run.vicinity()
                .around(captions, run.reachable(Kind.TAB.or(Kind::isCheckable).or(StepGrounder::isOption)));
        if (options.isEmpty()) {
            return Optional.empty();
        }
        List<Element> fitting = run.vicinity().nearest(captions, run.labels().fitting(option, options));
        return Optional.of(controls.choose(
                fitting.isEmpty()
                        ? run.resolved(option, options)
                                .orElseThrow(
                                        () -> new OptionChooser(run, controls).lacks(captions.get(0), option, options))
                        : run.oneOf(option, fitting)));
    }

    private Move tick(Instruction step, int stage, boolean on) {
        Function<Found, Move> use = found -> isOption(found.element()) && !Kind.isCheckable(found.element())
                ? pick(found, on)
                : controls.setChecked(found, on);
        if (isPath(step, stage)) {
            return new MenuPath(run, controls, step).follow(stage, use);
        }
        List<Predicate<Element>> kinds =
                List.of(Kind::isCheckable, StepGrounder::isOption, element -> element.role() == Role.MENU_ITEM);
        return inDropdown(step, use)
                .or(() -> targets.find(step, kinds)
                        .filter(found -> kinds.stream().anyMatch(kind -> kind.test(found.element())))
                        .or(() -> tickInRow(step))
                        .map(use))
                .orElseGet(() -> seek(step, kinds));
    }

    private Move pick(Found option, boolean on) {
        Element element = option.element();
        if (!on && screen.isOnPage(element)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "The " + element.label()
                            + " is in no list that takes several. Choose another, or press its remove button.",
                    List.of(element));
        }
        return element.is(State.SELECTED) == on ? Move.NONE : controls.click(option);
    }

    /** The options of the dropdown that {@code in} names come only once it is open, and then far from it. */
    private Optional<Move> inDropdown(Instruction step, Function<Found, Move> use) {
        Predicate<Element> isNamed = box -> !Kind.BUTTON.test(box)
                && !run.labels().named(step.in(), List.of(box)).isEmpty();
        Optional<Popup> open = Popup.latest(run).filter(popup -> isNamed.test(popup.opener()));
        List<Element> options = open.stream()
                .flatMap(popup -> popup.parts().stream())
                .filter(StepGrounder::isOption)
                .toList();
        if (!options.isEmpty()) {
            return Optional.of(run.find(step.target(), options)
                    .map(use)
                    .orElseThrow(() -> new OptionChooser(run, controls)
                            .lacks(open.orElseThrow().opener(), step.target(), options)));
        }
        List<Element> boxes = run.reachable(box -> screen.isDrawnSelect(box) && isNamed.test(box));
        return boxes.stream()
                .filter(box -> boxes.size() == 1)
                .flatMap(box -> Stream.concat(Stream.of(box), Popup.arrowOf(box, screen).stream()))
                .filter(opener -> !run.hasJustClicked(opener))
                .findFirst()
                .map(opener -> controls.click(Found.only(opener, 1)).preparing());
    }

    private Optional<Found> tickInRow(Instruction step) {
        List<Element> names = targets.captions(step).stream()
                .filter(name -> name.role() != Role.HEADING && name.parent() != null && name.role() != Role.DOCUMENT)
                .toList();
        List<Element> ticks = run.reachable(Kind::isCheckable).stream()
                .filter(tick -> names.stream()
                        .anyMatch(name -> screen.rowStart(name).isPresent()
                                ? screen.rowStart(name).equals(screen.rowStart(tick))
                                : tick.name().isEmpty() && Screen.level(name, tick)))
                .toList();
        return ticks.isEmpty() ? Optional.empty() : Optional.of(targets.among(step, ticks));
    }

    /** A key goes to the focus, so a step that names a field first puts the focus there. */
    private Move press(Instruction step) {
        Move key = Move.of(new Action.Press(Chord.parse(step.value())));
        if (step.target().isEmpty()) {
            return key;
        }
        return on(step, List.of(Kind::takesInput, Kind::isControl), found -> {
            Element control = found.element();
            if (control.is(State.FOCUSED) || (control.is(State.SELECTED) && run.hasJustClicked(control))) {
                return key;
            }
            if (run.hasJustClicked(control) || !Kind.FIELD.or(Kind.ITEM).test(control)) {
                throw new Abstention(
                        ReasonCode.OBSTACLE,
                        "The " + control.label()
                                + " does not have the focus. Click it, or press the key with no target.",
                        List.of(control));
            }
            return controls.click(found).preparing();
        });
    }

    private Move drag(Found source, String destination) {
        List<Predicate<Element>> kinds = List.of(
                element -> element.is(State.ACCEPTS_DROP),
                element -> Kind.isControl(element) && !screen.isFolded(element),
                element -> element.parent() != null && !screen.isFolded(element));
        Instruction to = Instruction.click(destination);
        Element place = targets.find(to, kinds)
                .map(found -> screen.nearest(found.element(), up -> up.is(State.ACCEPTS_DROP) && up.parent() != null)
                        .orElse(found.element()))
                .orElseThrow(() -> run.missing(
                        "Nothing that takes a drop fits " + Text.quote(destination) + ".",
                        destination,
                        run.reachable(kinds.get(0).or(Kind.ITEM))));
        Element dragged = screen.nearest(source.element(), up -> up.can(Operation.DRAG_TO))
                .orElse(source.element());
        return controls.perform(new Action.Drag(dragged.id(), place.id()), Found.only(dragged, source.score()));
    }

    /** What the run typed itself has not appeared. */
    private Move await(Instruction step) {
        Set<ElementId> typedInto = run.steps().stream()
                .map(Step::action)
                .flatMap(action -> action instanceof Action.Entry entry ? Stream.of(entry.target()) : Stream.empty())
                .collect(Collectors.toSet());
        List<Element> shown = Stream.concat(
                        screen.all(element -> !screen.isFolded(element)).stream(),
                        screen.snapshot().reply().passed().stream())
                .filter(element -> LabelText.holds(element.name(), step.target())
                        || (!typedInto.contains(element.id()) && LabelText.holds(element.text(), step.target())))
                .toList();
        if ((step.in().isEmpty() ? shown : run.vicinity().around(run.vicinity().showing(step.in()), shown)).isEmpty()) {
            throw new Abstention(
                    ReasonCode.NOT_VERIFIED,
                    Text.quote(step.target()) + " did not appear. Wait for a text that the app shows.");
        }
        return Move.NONE;
    }

    private static String input(Instruction step) {
        return InputReferences.whole(step.value())
                .orElseThrow(() -> new IllegalArgumentException("Only an input can be entered"));
    }

    private static boolean isOption(Element element) {
        return element.role() == Role.OPTION;
    }
}
