package io.github.jevcua.local;

import static io.github.jevcua.local.Vocabulary.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.local.Finder.Found;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for a row on the later pages of a table or list. */
final class Paging {
    private static final int MAX_PAGES = 20;
    private static final Pattern POSITION =
            Pattern.compile("(?i).*(\\bpage \\d+|\\d+ ?[-–] ?\\d+ of \\d+|\\d+ to \\d+ of \\d+).*|\\d+ ?(/|of) ?\\d+");
    private static final int NEIGHBOURS = 4;

    private final Turn turn;
    private final Screen screen;

    Paging(Turn turn) {
        this.turn = turn;
        screen = turn.screen();
    }

    /** Empty on the last page, and where the names in the description are all on this one. */
    Optional<Move> onward(Phrase description) {
        if (!screen.isPage() || turn.preparations().size() >= MAX_PAGES || !lacksAName(description)) {
            return Optional.empty();
        }
        List<Element> pagers = turn.finder().all(element -> element.can(Operation.CLICK) && isPager(element));
        Optional<Step> last = turn.lastAction();
        boolean isStuck = last.filter(step -> pagers.stream().anyMatch(pager -> Popup.isOn(step, pager, screen))
                        && turn
                                .steps()
                                .subList(
                                        turn.steps().lastIndexOf(step),
                                        turn.steps().size())
                                .stream()
                                .flatMap(since -> since.changes().stream())
                                .noneMatch(change -> change.after() != null
                                        && screen.row(change.after()).isPresent()))
                .isPresent();
        boolean isLoading = !screen.all(element -> element.role() == Role.PROGRESS_BAR && element.value() == null)
                .isEmpty();
        return pagers.stream()
                .filter(pager -> !isStuck
                        && !isLoading
                        && pagers.stream().allMatch(other -> other.name().equals(pager.name())))
                .findFirst()
                .map(pager -> Move.of(new Action.Click(pager.id()), Found.only(pager, 1))
                        .preparing());
    }

    private boolean lacksAName(Phrase description) {

        List<Phrase> parts = description.split(words("preposition"));
        // In "Edit for Bob" a missing Edit is on no other page either.
        return parts.stream()
                .skip(
                        parts.size() > 1
                                        && description.has(Words.of("for", "row", "next to"))
                                        && !parts.get(0).has(Kind.ITEM.nouns())
                                ? 1
                                : 0)
                .map(part -> new Phrase(
                        part.tokens().stream().filter(Plainer::isName).toList()))
                .anyMatch(name -> !name.isEmpty()
                        && screen.all(element -> screen.label(element.name())
                                        .terms()
                                        .containsAll(name.label().terms()))
                                .isEmpty());
    }

    /** A bare "Next" may be a wizard's. A pager's stands by page numbers. */
    boolean isPager(Element element) {
        if (!Kind.BUTTON.or(Kind.LINK).test(element)) {
            return false;
        }
        Phrase name = Lexer.read(element.name().replaceAll("[^\\p{L} ]", ""));
        if (name.has(words("pager"))) {
            return true;
        }
        if (!name.is(Words.of("next")) && !element.name().matches("[›>→❯▶]")) {
            return false;
        }
        List<Element> all = screen.snapshot().elements();
        int index = all.indexOf(element);
        return all.subList(0, index).stream()
                        .anyMatch(other -> other.role() == Role.ROW || other.role() == Role.LIST_ITEM)
                && Stream.concat(
                                all
                                        .subList(
                                                Math.max(0, index - NEIGHBOURS),
                                                Math.min(all.size(), index + NEIGHBOURS))
                                        .stream(),
                                screen.snapshot().ancestors(element).stream().filter(up -> up.role() == Role.GROUP))
                        .anyMatch(near -> POSITION.matcher(near.name()).matches()
                                || near.name().matches("(?i).*\\bpag(ination|es|er)\\b.*")
                                || (near.name().matches("\\d+")
                                        && Kind.BUTTON.or(Kind.LINK).test(near)));
    }
}
