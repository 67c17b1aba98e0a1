package io.github.jevcua.testkit;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What {@link MockJev} intends for one subtask. The request says how many actions were taken, and so which intent is
 * next: a retried or abandoned request does not move the script on. After its last intent the script says "done".
 */
public final class JevScript {

    /** An option to pick in one question: the id of the row that matches, if any is meant, then the suffix. */
    record Pick(String question, @Nullable RowMatcher row, String suffix) {}

    record Intent(String operation, List<Pick> picks) {}

    final List<Intent> intents = new CopyOnWriteArrayList<>();
    final List<RowMatcher> proofs = new CopyOnWriteArrayList<>();
    final List<RowMatcher> reads = new CopyOnWriteArrayList<>();

    final Map<String, String> picks = new ConcurrentHashMap<>();

    JevScript() {}

    public JevScript click(String name) {
        return click(RowMatcher.named(name));
    }

    public JevScript click(RowMatcher target) {
        return intend("click", target, "");
    }

    public JevScript doubleClick(RowMatcher target) {
        return intend("double_click", target, "");
    }

    public JevScript rightClick(RowMatcher target) {
        return intend("right_click", target, "");
    }

    /** @param input the name of one of the subtask's inputs */
    public JevScript type(String input, String fieldName) {
        return type(input, RowMatcher.named(fieldName));
    }

    public JevScript type(String input, RowMatcher field) {
        return intend("type_text", field, " <- " + input);
    }

    public JevScript append(String input, RowMatcher field) {
        return intend("append_text", field, " <- " + input);
    }

    public JevScript setValue(String input, RowMatcher control) {
        return intend("set_value", control, " <- " + input);
    }

    /** A key or a hotkey, such as {@code ENTER} or {@code MOD+S}. */
    public JevScript press(String chord) {
        return intend("press_key", null, Chord.parse(chord).toString());
    }

    public JevScript scroll(RowMatcher area, Direction direction) {
        return intend("scroll", area, " " + direction.name().toLowerCase(Locale.ROOT));
    }

    public JevScript drag(RowMatcher item, RowMatcher destination) {
        return intend("drag_to", new Pick("drag_to", item, ""), new Pick("drop_on", destination, ""));
    }

    public JevScript waitForChange() {
        return intend("wait");
    }

    /**
     * Settles a typed step that is in doubt. With no such line, the answer is that none fits.
     *
     * @param sought the label or option that the step gives
     * @param meant part of the description of the control that is meant, such as its label or its row
     */
    public JevScript pick(String sought, String meant) {
        picks.put(sought, meant);
        return this;
    }

    /** Gives up for want of an input. */
    public JevScript needInput() {
        return intend("needs_input");
    }

    /** Gives up because the app stands in the way. */
    public JevScript reportBlocked() {
        return intend("blocked");
    }

    /** The proof of each criterion, in the subtask's order. A criterion is met only if its proof is offered. */
    public JevScript complete(RowMatcher... proofOfEachCriterion) {
        proofs.addAll(List.of(proofOfEachCriterion));
        return this;
    }

    /** The element that holds each value to read, in the subtask's order. */
    public JevScript read(RowMatcher... sourceOfEachValue) {
        reads.addAll(List.of(sourceOfEachValue));
        return this;
    }

    private JevScript intend(String operation, @Nullable RowMatcher row, String suffix) {
        return intend(operation, new Pick(operation, row, suffix));
    }

    private JevScript intend(String operation, Pick... picks) {
        intents.add(new Intent(operation, List.of(picks)));
        return this;
    }
}
