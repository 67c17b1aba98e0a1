package io.github.jevcua.language.internal.widgets;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for a row on the later pages of a table or list. */
public final class PageTurner {
    private static final int MAX_PAGES = 20;
    private static final Pattern POSITION =
            Pattern.compile("(?i).*(\\bpage \\d+|\\d+ ?[-–] ?\\d+ of \\d+|\\d+ to \\d+ of \\d+).*|\\d+ ?(/|of) ?\\d+");
    private static final int NEIGHBOURS = 4;

    private final RunScreen run;
    private final Screen screen;

    public PageTurner(RunScreen run) {
        this.run = run;
        screen = run.screen();
    }

    /** Empty on the last page. */
    public Optional<Move> onward() {
        if (!screen.isPage() || run.preparations().size() >= MAX_PAGES) {
            return Optional.empty();
        }
        // Beside another arrow, "»" goes to the last page.
        List<Element> pagers = ControlFinder.prefer(
                run.reachable(element -> element.can(Operation.CLICK) && isPager(element)),
                pager -> !pager.name().equals("»"));
        Optional<Step> last = run.lastAction();
        boolean isUnanswered = last.filter(step -> !hasChangedRowsSince(step)).isPresent();
        boolean isStuck = isUnanswered && pagers.stream().anyMatch(pager -> Popup.isOn(last.get(), pager, screen));
        // The rows may still be those from before a search, whose results would then be paged past.
        boolean mayBeStale = isUnanswered
                && run.steps().lastIndexOf(last.get()) == run.steps().size() - 1;
        boolean isLoading = !screen.all(element -> element.role() == Role.PROGRESS_BAR && element.value() == null)
                .isEmpty();
        return pagers.stream()
                .filter(pager -> !isStuck
                        && !isLoading
                        && pagers.stream().allMatch(other -> other.name().equals(pager.name())))
                .findFirst()
                .map(pager -> mayBeStale
                        ? Move.of(new Action.Wait())
                        : Move.of(new Action.Click(pager.id()), Found.only(pager, 1)))
                .map(Move::preparing);
    }

    private boolean hasChangedRowsSince(Step step) {
        return run.steps().stream()
                .skip(run.steps().lastIndexOf(step))
                .flatMap(since -> since.changes().stream())
                .anyMatch(change ->
                        change.after() != null && screen.row(change.after()).isPresent());
    }

    /** A "Next" that follows fields to fill in is a wizard's, and would send them. A pager's follows rows. */
    private boolean isPager(Element element) {
        if (!Kind.BUTTON.or(Kind.LINK).test(element)) {
            return false;
        }
        Phrase name = Lexer.read(element.name().replaceAll("[^\\p{L} ]", ""));
        boolean saysSo = name.startsWith(words("pager"));
        if (!saysSo && !name.is(Words.of("next")) && !element.name().matches("[›>→❯▶»]")) {
            return false;
        }
        List<Element> all = screen.snapshot().elements();
        int index = all.indexOf(element);
        boolean followsRows = all.subList(0, index).stream()
                .filter(other -> isQuestion(other)
                        || ((other.role() == Role.ROW || other.role() == Role.LIST_ITEM)
                                && screen.snapshot().descendants(other).stream().noneMatch(PageTurner::isQuestion)))
                .reduce((earlier, later) -> later)
                .filter(last -> !isQuestion(last))
                .isPresent();
        List<Element> beside = all.subList(Math.max(0, index - NEIGHBOURS), Math.min(all.size(), index + NEIGHBOURS));
        Stream<Element> groups = screen.snapshot().ancestors(element).stream().filter(up -> up.role() == Role.GROUP);
        return (followsRows || name.has(Words.of("more")))
                && (saysSo || Stream.concat(beside.stream(), groups).anyMatch(PageTurner::tellsThePage));
    }

    private static boolean isQuestion(Element element) {
        return Kind.RADIO.test(element) || element.can(Operation.TYPE_TEXT);
    }

    private static boolean tellsThePage(Element element) {
        return POSITION.matcher(element.name()).matches()
                || element.name().matches("(?i).*\\bpag(ination|es|er)\\b.*")
                || (element.name().matches("\\d+") && Kind.BUTTON.or(Kind.LINK).test(element));
    }
}
