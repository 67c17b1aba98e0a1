package io.github.jevcua.bench.measure;

import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One comparison.
 *
 * @param figure the two medians as one number, which {@code result} puts in words
 * @param met null if it has no target
 * @param headline whether the chart shows it
 */
public record Row(
        String measure,
        String subject,
        Amount ours,
        String peerName,
        Amount peer,
        double figure,
        String result,
        String target,
        @Nullable Boolean met,
        List<String> notes,
        boolean headline) {

    public static final List<String> MARKDOWN_HEAD = List.of(
            "| Measure | On | Ours, ms (p95, spread) | Peer | Peer, ms (p95, spread) | Result | Target | Verdict | Notes |",
            "|---|---|---|---|---|---|---|---|---|");

    public static Row of(String measure, String subject, Amount ours, String peerName, Amount peer, Target target) {
        double figure = target.compare().applyAsDouble(ours.median(), peer.median());
        DoublePredicate holds = target.holds();
        return new Row(
                measure,
                subject,
                ours,
                peerName,
                peer,
                figure,
                target.format().apply(figure),
                target.wording(),
                holds == null ? null : holds.test(figure),
                List.of(),
                false);
    }

    public Row headlined() {
        return new Row(measure, subject, ours, peerName, peer, figure, result, target, met, notes, true);
    }

    public Row noting(String note) {
        return with(met, note);
    }

    /** Adds a condition of the target that is no time. */
    public Row requiring(boolean holds, String note) {
        return with(holds && !Boolean.FALSE.equals(met), note);
    }

    private Row with(@Nullable Boolean verdict, String note) {
        List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new Row(measure, subject, ours, peerName, peer, figure, result, target, verdict, all, headline);
    }

    public String toMarkdown() {
        String verdict = met == null ? "" : met ? "met" : "**missed**";
        return Stream.of(measure, subject, ours, peerName, peer, result, target, verdict, String.join("; ", notes))
                .map(cell -> cell.toString().replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }
}
