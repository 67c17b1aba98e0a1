package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.OptionChooser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Clauses whose verb is the control's label: "save the file", "submit the form", "delete Bob's row". */
final class CommandClauses {
    private static final Map<String, Words> OTHER_LABELS = Lexicon.family("command");
    private static final Words DESTINATION = Words.of("as", "to", "under", "at", "with", "in", "from");
    private static final Predicate<Element> COMMAND =
            Kind.BUTTON.or(Kind.LINK).or(element -> element.role() == Role.MENU_ITEM);

    private final GoalOnScreen goal;
    private final ControlActions controls;

    CommandClauses(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
    }

    Move run(Clause clause, int stage) {
        Phrase object = clause.object();
        Phrase means = Phrase.EMPTY;
        for (Phrase.Cut cut : object.cuts(words("means").and(Words.of("from")))) {
            if (means.isEmpty() && isMeans(cut.after())) {
                Phrase after = cut.after();
                // "With File > Save As under the path" names the file after the means.
                Optional<Phrase.Cut> file = after.cuts(DESTINATION).stream()
                        .filter(at -> !at.at().get(0).isCapitalised()
                                && goal.inputs().meant(at.after()).isPresent())
                        .findFirst();
                means = file.map(Phrase.Cut::before).orElse(after);
                object = cut.before().plus(file.map(Phrase.Cut::rest).orElse(Phrase.EMPTY));
            }
        }
        Phrase whole = clause.said().plus(object);
        Optional<String> path = Optional.empty();
        boolean isFileCommand = clause.said().is(Words.of("save", "export", "open"));
        if (isFileCommand) {
            path = pathIn(object);
            if (path.isPresent()) {
                whole = Phrase.literal(
                        clause.said().is(Words.of("save"))
                                ? "Save As"
                                : clause.said().text());
            }
        }
        List<Supplier<Move>> stages = new ArrayList<>();
        Phrase command = whole;
        Phrase how = means;
        if (means.has(Token.Kind.ARROW)) {
            stages.addAll(new OptionChooser(goal, controls).pathStages(means, controls::click));
        } else {
            stages.add(() -> give(command, how, clause));
        }
        Optional<String> file = path.or(
                () -> goal.inputs().only(input -> isFileCommand && goal.inputs().isPath(input)));
        boolean mustAsk = path.isPresent();
        if (file.isPresent() && goal.after(clause).stream().noneMatch(next -> entersPath(next, file.get()))) {
            stages.add(() -> mustAsk || asksForPath(file.get()) ? enterPath(file.get()) : Move.NONE);
            stages.add(() -> confirm(clause, file.get()));
        }
        return Move.through(stages, stage);
    }

    /** The input in "save it as the path". */
    Optional<String> pathIn(Phrase object) {
        List<Phrase> names = new ArrayList<>(
                object.cuts(DESTINATION).stream().map(Phrase.Cut::after).toList());
        names.add(object.without(Words.of("file")));
        if (object.has(Words.of("folder", "directory"))
                && goal.inputs().names().stream()
                        .anyMatch(name -> Label.of(name).terms().contains("folder"))) {
            throw new Abstention(
                    ReasonCode.NEEDS_INPUT, "Inputs cannot be joined. Give the folder and the file name as one path.");
        }
        Optional<String> path = names.stream()
                .filter(name -> !name.isEmpty() && !name.is(words("pronoun")))
                .flatMap(name -> goal.inputs().meant(name).stream())
                .filter(input -> goal.inputs().isPath(input) || object.has(Words.of("as")))
                .findFirst();
        if (path.isEmpty() && object.has(DESTINATION) && object.last().text().matches(".*[/\\\\].*|.+\\.\\w{1,4}")) {
            throw goal.inputs().needed(object.from(object.size() - 1));
        }
        return path;
    }

    private boolean isMeans(Phrase words) {
        return words.has(Token.Kind.ARROW)
                || words.has(Words.of("menu", "button", "shortcut", "toolbar", "dialog", "link"))
                || Keys.named(words).isPresent()
                || (goal.inputs().meant(words).isEmpty()
                        && !goal.finder().rank(words, COMMAND).isEmpty())
                || words.is(Words.of("ok", "save as"));
    }

    /** "Remove the Red chip with its × button": the button must bear that name, or stand by it. */
    private Move byOwnControl(Phrase command, Phrase control, Clause clause) {
        Phrase owner = command.from(Math.min(clause.said().size(), command.size()));
        Phrase name = owner.without(words("article")).withoutEnding(words("widget"));
        List<Element> named = goal.finder().rank(control, COMMAND).stream()
                .map(Scorer.Fit::element)
                .toList();
        return goal.finder()
                .findSame(clause.said().plus(name).plus(clause.scope()), named::contains)
                .map(controls::click)
                .orElseGet(() -> controls.on(
                        control.plus(Lexer.read("for")).plus(owner).plus(clause.scope()), COMMAND, controls::click));
    }

    private Move give(Phrase command, Phrase means, Clause clause) {
        if ((means.word(0).equals("its") || means.endsWith(words("same.row")))
                && !goal.scorer().isBackground(clause.object().before(words("means")))) {
            return byOwnControl(
                    command,
                    means.withoutEnding(words("same.row"))
                            .withoutEnding(words("locative"))
                            .withoutLeading(words("article")),
                    clause);
        }
        if (!means.isEmpty()) {
            Optional<Move> move = Keys.named(means)
                    .map(chord -> Keys.press(chord, goal))
                    .or(() -> means.has(Words.of("shortcut")) ? Keys.declaredFor(command, goal) : Optional.empty())
                    .or(() -> goal.finder().findSame(means, COMMAND).map(controls::click));
            if (move.isPresent()) {
                return move.get();
            }
        }
        Phrase place = means.isEmpty() ? clause.scope() : Lexer.read("in").plus(means);
        Phrase scoped = command.plus(place);
        return find(command, clause.said(), place)
                .map(found -> Kind.isCheckable(found.element()) && !Kind.BUTTON.test(found.element())
                        ? controls.setChecked(found, true)
                        : controls.click(found))
                .or(() -> Keys.declaredFor(command, goal))
                .or(() -> escape(command, clause.said()))
                .or(() -> controls.openScope(scoped))
                .or(() -> openUsualMenu(command))
                .orElseThrow(() -> goal.finder().missing(scoped, COMMAND));
    }

    private Optional<Found> find(Phrase command, Phrase verb, Phrase place) {
        Phrase plain = command.without(words("article").and(Words.of("it", "them")));
        Phrase object = plain.withoutLeading(Words.of(verb.text().toLowerCase(Locale.ROOT)));
        boolean answersPage = verb.is(Words.of("confirm", "accept"))
                && goal.screen().isPage()
                && goal.screen()
                        .snapshot()
                        .modal()
                        .filter(modal ->
                                goal.situation().initial().find(modal.id()).isEmpty())
                        .isPresent()
                && object.without(words("confirmed"))
                        .without(words("widget"))
                        .without(words("preposition"))
                        .without(words("place"))
                        .isEmpty();
        boolean isGeneral =
                answersPage || goal.scorer().isBackground(object.label().terms());
        // A dialog is closed or confirmed by its own buttons, not by the window's menus.
        boolean isDialog = goal.screen()
                        .front()
                        .filter(front -> front.role() == Role.DIALOG
                                && (front.is(State.MODAL)
                                        || !goal.screen().isOnPage(front)
                                        || object.has(words("subject.dialog"))))
                        .isPresent()
                && !object.has(words("document").and(Words.of("window", "app", "application")));
        Predicate<Element> wanted = isDialog ? COMMAND.and(goal.screen()::isInFront) : COMMAND;
        Predicate<Element> toggle =
                element -> Kind.isCheckable(element) && !element.name().isEmpty();
        Optional<Found> found = goal.finder()
                .find(plain.plus(place), isGeneral ? wanted : wanted.or(toggle).or(Kind.HEADER))
                .or(() -> verb.startsWith(Words.of("sort")) ? sortKey(plain) : Optional.empty())
                .or(() -> object.isEmpty() || isGeneral
                        ? Optional.empty()
                        : goal.finder()
                                .findSame(
                                        verb.plus(Lexer.read("for"))
                                                .plus(object)
                                                .plus(place),
                                        wanted));
        boolean namesTheForm = object.size() <= 2
                && object.withoutEnding(words("place")).size() < object.size()
                && !object.has(words("contrast"));
        if (found.isPresent() || !(isGeneral || namesTheForm)) {
            return found;
        }
        return goal.finder()
                .findSame(Phrase.literal(verb.text()).plus(place), wanted)
                .or(() -> verb.is(Words.of("close")) && !hasChangedDialog()
                        ? byOtherLabel(Lexer.read("dismiss"), wanted)
                        : Optional.empty())
                .or(() -> isGeneral && verb.is(Words.of("save", "submit"))
                        ? sender(verb, wanted)
                        : byOtherLabel(verb, wanted))
                .or(() -> verb.is(Words.of("submit", "confirm", "accept"))
                        ? defaultButton().or(this::onlyAnswer)
                        : Optional.empty());
    }

    /** Beside a "Send", a "Submit feedback" may belong to another form, or the other way round. */
    private Optional<Found> sender(Phrase verb, Predicate<Element> wanted) {
        Optional<Found> own = onlyButtonThatSays(verb, wanted);
        Optional<Found> other =
                byOtherLabel(verb, wanted).filter(found -> own.isEmpty() || Kind.BUTTON.test(found.element()));
        if (own.isPresent()
                && other.isPresent()
                && !own.get().element().equals(other.get().element())) {
            throw ControlFinder.ambiguous(
                    verb, List.of(own.get().element(), other.get().element()));
        }
        return other.or(() -> own);
    }

    /** "Save the form" is "Save profile", but not "Save draft". */
    private Optional<Found> onlyButtonThatSays(Phrase verb, Predicate<Element> wanted) {
        List<Element> buttons = goal.finder()
                .all(wanted.and(Kind.BUTTON)
                        .and(goal.screen()::isOnPage)
                        .and(button -> Lexer.read(button.name()).word(0).equals(verb.word(0))));
        return buttons.stream()
                .filter(button ->
                        buttons.size() == 1 && goal.screen().row(button).isEmpty())
                .filter(button -> Lexer.read(button.name()).size() == 2
                        && !Lexer.read(button.name()).has(words("contrast")))
                .findFirst()
                .map(button -> Found.only(button, 0.8));
    }

    /** Closing keeps what was just set in a dialog. It does not agree to what an untouched one asks. */
    private boolean hasChangedDialog() {
        return goal.steps().stream()
                .flatMap(step -> step.target().stream())
                .flatMap(target -> goal.screen().snapshot().find(target.id()).stream())
                .anyMatch(goal.screen()::isInFront);
    }

    /** Of a dialog's two buttons, the one that does not back out. */
    private Optional<Found> onlyAnswer() {
        List<Element> buttons = goal.finder()
                .all(element -> element.role() == Role.BUTTON
                        && goal.screen().isInFront(element)
                        && goal.screen().isWithin(element, Role.DIALOG));
        List<Element> answers = buttons.stream()
                .filter(button -> !Lexer.read(button.name()).is(words("refusal")))
                .toList();
        return buttons.size() >= 2
                        && answers.size() == 1
                        && !Lexer.read(answers.get(0).name()).is(words("neutral"))
                ? Optional.of(Found.only(answers.get(0), 0.8))
                : Optional.empty();
    }

    /** A dialog with no button to close it. */
    private Optional<Move> escape(Phrase command, Phrase verb) {
        Phrase object = command.from(Math.min(verb.size(), command.size()));
        return goal.screen()
                .front()
                .filter(front -> front.role() == Role.DIALOG && verb.is(Words.of("close", "dismiss", "cancel")))
                .filter(front -> object.is(Words.of("it"))
                        || (object.has(Words.of("dialog", "popup", "pop-up", "prompt", "modal"))
                                && goal.scorer().isBackground(object))
                        || (!object.label().terms().isEmpty()
                                && Match.isSame(
                                        object.withoutEnding(words("surface")).label(),
                                        goal.screen().label(front.name()))))
                .map(front -> Keys.press(Chord.of(Key.ESCAPE), goal));
    }

    private Optional<Found> sortKey(Phrase command) {
        return command.cut(Words.of("by"))
                .flatMap(cut ->
                        goal.finder().find(cut.after(), Kind.HEADER.or(element -> element.role() == Role.OPTION)));
    }

    private Optional<Found> byOtherLabel(Phrase verb, Predicate<Element> wanted) {
        String name = verb.text().toLowerCase(Locale.ROOT).replace(' ', '_');
        return OTHER_LABELS.getOrDefault(name, Words.of()).wordings().stream()
                .flatMap(label -> goal
                        .finder()
                        .findSame(
                                Phrase.literal(label),
                                wanted.and(element -> !goal.screen().isFolded(element)))
                        .stream())
                .findFirst();
    }

    private Optional<Found> defaultButton() {
        return goal
                .finder()
                .all(element -> element.is(State.DEFAULT) && goal.screen().isInFront(element))
                .stream()
                .filter(button -> !Lexer.read(button.name()).is(words("refusal")))
                .findFirst()
                .map(button -> Found.only(button, 0.8));
    }

    private Optional<Move> openUsualMenu(Phrase command) {
        Phrase words = Lexer.read(command.text());
        return Lexicon.family("menu").entrySet().stream()
                .filter(menu -> words.startsWith(menu.getValue()))
                .findFirst()
                .flatMap(menu -> controls.openScope(Lexer.read("it in the " + menu.getKey() + " menu")));
    }

    private boolean entersPath(Clause clause, String path) {
        return List.of(Verb.TYPE, Verb.FILL, Verb.SET).contains(clause.verb())
                && (goal.inputs().mention(clause.object(), path)
                        || clause.object().has(words("input.path")));
    }

    private boolean asksForPath(String path) {
        return !goal.hasEntered(path) && !goal.screen().dialogs().isEmpty();
    }

    private Move enterPath(String path) {
        List<Element> fields = goal.finder()
                .all(element -> element.can(Operation.TYPE_TEXT)
                        && goal.screen().isWithin(element, Role.DIALOG)
                        && !element.is(State.OFFSCREEN));
        fields = ControlFinder.prefer(
                fields, field -> Lexer.read(field.name().replace(":", "")).is(words("input.path")));
        fields = goal.finder().narrow(fields, 0, "");
        if (fields.size() != 1) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "No dialog asks for one file name. Say which command opens it, and which field takes the path.",
                    fields);
        }
        return controls.put(Found.only(fields.get(0), 0.9), path);
    }

    /** Left to the next clause where that confirms the dialog itself. */
    private Move confirm(Clause clause, String path) {
        boolean confirmsNext = goal.after(clause).stream()
                .limit(1)
                .anyMatch(next -> next.whole().has(Words.of("save", "ok", "enter", "confirm", "open"))
                        && next.condition().isEmpty());
        if (confirmsNext || goal.screen().dialogs().isEmpty() || !goal.hasEntered(path)) {
            return Move.NONE;
        }
        Predicate<Element> button = Kind.BUTTON.and(goal.screen()::isInFront);
        return controls.click(goal.finder()
                .findSame(Phrase.literal(clause.said().text()), button)
                .or(() -> byOtherLabel(Phrase.literal("save"), button))
                .or(this::defaultButton)
                .orElseThrow(() -> goal.finder().missing(clause.said(), button)));
    }
}
