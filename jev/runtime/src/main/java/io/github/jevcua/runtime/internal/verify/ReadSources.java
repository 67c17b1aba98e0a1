package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.criteria.ReadRequest;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the element that a {@code read} describes. A description that fits none is refused. */
final class ReadSources {
    private static final Words SHEET = Words.of("sheet", "spreadsheet", "worksheet");
    private static final Set<Role> CONTAINERS =
            Set.of(Role.WINDOW, Role.DIALOG, Role.DOCUMENT, Role.GROUP, Role.SCROLL_AREA, Role.TOOLBAR, Role.OTHER);

    private final JudgedScreen on;

    ReadSources(JudgedScreen on) {
        this.on = on;
    }

    /**
     * @param nominee a decider's choice, which counts only where code finds nothing, and if it can be what is described
     * @throws Abstention if several fit, and none is nominated
     */
    Optional<ReadSource> of(String name, String description, @Nullable ElementId nominee) {
        ReadRequest request = ReadRequest.of(description);
        Phrase phrase = Lexer.read(request.what()).withoutEnding(Words.of("."));
        Optional<ReadSource> address =
                request.asOneCell().flatMap(cell -> sheet().map(sheet -> new ReadSource(sheet, cell)));
        if (address.isPresent()) {
            return address.map(this::inView);
        }
        Optional<ReadSource> byHeader = byHeader(request);
        if (byHeader.isPresent() || request.headerOfTable().isPresent()) {
            return byHeader;
        }
        Optional<Element> offered =
                Optional.ofNullable(nominee).flatMap(on.snapshot::find).filter(element -> canBe(element, phrase));
        Optional<Element> found;
        try {
            // "The result" and the like are only a guess at which text is meant.
            found = paragraphs(phrase)
                    .or(() -> offered.filter(element -> on.subjects.isGeneral(phrase)
                            && !TableRow.holdsRows(element)
                            && !phrase.has(words("subject.rows").and(SHEET))))
                    .or(() -> find(name, phrase))
                    .or(() -> offered);
        } catch (Abstention lookalikes) {
            found = Optional.of(offered.orElseThrow(() -> lookalikes));
        }
        return found.filter(element -> !element.is(State.PASSWORD)
                        && request.first() <= request.last()
                        && request.firstColumn() <= request.lastColumn())
                .filter(element -> request.unit() == ReadRequest.Unit.WHOLE
                        || TableRow.holdsRows(element) == (request.unit() == ReadRequest.Unit.ROWS))
                .map(element -> new ReadSource(element, request));
    }

    private Optional<Element> find(String name, Phrase phrase) {
        if (phrase.withoutLeading(words("article").and(Words.of("all", "rows", "of", "whole", "entire", "current")))
                .is(SHEET)) {
            return sheet().or(() -> on.subjects.toRead(Lexer.read("the table")).filter(TableRow::holdsRows));
        }
        return on.subjects
                .toRead(phrase)
                .or(() -> on.subjects.isGeneral(phrase)
                        ? on.subjects.named(Lexer.read(name.replace('_', ' ')))
                        : Optional.empty())
                .flatMap(found -> on.snapshot.find(found.id()))
                .filter(element -> canBe(element, phrase));
    }

    /** A column, or a table that goes by one of its columns. */
    private Optional<ReadSource> byHeader(ReadRequest request) {
        List<Element> headers = request.headerOfTable().or(request::headerOfColumn).stream()
                .flatMap(name -> on
                        .screen
                        .all(header -> header.role() == Role.COLUMN_HEADER
                                && LabelText.areSame(name, TableRow.text(header, on.snapshot)))
                        .stream())
                .toList();
        List<Element> shown = ControlFinder.prefer(headers, header -> !header.is(State.OFFSCREEN));
        if (shown.size() != 1 || request.unit() == ReadRequest.Unit.CHARACTERS || request.first() > request.last()) {
            return Optional.empty();
        }
        Optional<ReadRequest> part = request.headerOfTable().isPresent()
                ? Optional.of(request)
                : Optional.ofNullable(shown.get(0).cell()).map(request::under);
        return on.screen
                .nearest(shown.get(0), TableRow::holdsRows)
                .flatMap(table -> part.map(rows -> new ReadSource(table, rows)));
    }

    /** A word processor's document, with its paragraphs as its value. It lists only those in view, so it is cut. */
    private Optional<Element> paragraphs(Phrase phrase) {
        List<Element> editors = on.subjects.isDocument(phrase) ? on.subjects.general(phrase) : List.of();
        if (editors.size() < 2 || on.snapshot.application().startsWith("http")) {
            return Optional.empty();
        }
        return on.screen
                .nearest(editors.get(0), up -> up.role() == Role.DOCUMENT)
                .filter(document -> on.snapshot.descendants(document).containsAll(editors))
                .filter(document -> on.snapshot.descendants(document).stream()
                        .noneMatch(part -> Kind.BUTTON.test(part) || part.is(State.PASSWORD)))
                .map(document -> document.toBuilder()
                        .value(on.snapshot.descendants(document).stream()
                                .filter(part -> Kind.FIELD.test(part) || part.role() == Role.HEADING)
                                .map(Element::text)
                                .collect(Collectors.joining("\n")))
                        .hints(document.hints().withCut(true))
                        .build());
    }

    private ReadSource inView(ReadSource address) {
        Element.Cell at =
                new Element.Cell(address.part().first() - 1, address.part().firstColumn());
        return on.snapshot.descendants(address.element()).stream()
                .filter(cell -> at.equals(cell.cell()))
                .findFirst()
                .map(cell -> new ReadSource(cell, ReadRequest.of(cell.name())))
                .orElse(address);
    }

    private Optional<Element> sheet() {
        List<Element> sheets =
                on.screen.all(element -> element.role() == Role.TABLE && TableRow.isSheet(element, on.snapshot));
        return sheets.stream().filter(only -> sheets.size() == 1).findFirst();
    }

    private boolean canBe(Element element, Phrase phrase) {
        Phrase head = phrase.before(words("preposition"));
        if (head.endsWith(Words.of("table", "rows", "column", "grid"))) {
            if (TableRow.holdsRows(element)) {
                return !head.endsWith(Words.of("column"));
            }
            // A field or a column may be called Table. A text that only reads "table" is none.
            String caption = element.value() != null && !element.value().equals(element.name())
                    ? element.name()
                    : on.screen.header(element).map(Element::name).orElse("");
            return on.screen.label(caption).terms().containsAll(head.label().terms())
                    || (Kind.CELL.test(element) && head.endsWith(Words.of("column")) && phrase.size() > head.size());
        }
        // What a container is called is not what it holds.
        if (CONTAINERS.contains(element.role())
                && element.value() == null
                && !element.name().isEmpty()
                && !on.snapshot.children(element).isEmpty()) {
            return phrase.has(words("subject.title").and(Words.of("name", "heading")));
        }
        // On a page, "the document" is the page, and no box with a label of its own.
        boolean isAnotherText = on.screen.isOnPage(element)
                && Kind.FIELD.test(element)
                && head.has(Words.of("document", "page"))
                && !element.name().isEmpty()
                && Collections.disjoint(
                        on.screen.label(element.name()).terms(), head.label().terms());
        return !isAnotherText && !on.isAnother(element, phrase);
    }
}
