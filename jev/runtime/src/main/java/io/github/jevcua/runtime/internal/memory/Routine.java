package io.github.jevcua.runtime.internal.memory;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a subtask succeeded. It holds no text from the screen or the inputs, only digests.
 *
 * @param naming the inputs whose value was a control's label or picked its row
 * @param hidden the inputs that went into password fields, which are left out even of digests
 */
public record Routine(List<Move> moves, Ending ending, Set<String> naming, Set<String> hidden) {
    /** A control: its role, a digest of its name, and one of its containers and row. */
    record Mark(Role role, String name, String context) {}

    /**
     * @param target for a key, what had the focus
     * @param detail the input's name, the chord or the direction
     * @param guard a digest of what must be the same for the move to be right again
     */
    record Move(
            Operation operation,
            @Nullable Mark target,
            @Nullable Mark destination,
            String detail,
            String guard,
            String memo,
            double confidence) {
        Move {
            Stream.of(operation, detail, guard, memo).forEach(Objects::requireNonNull);
        }

        boolean enters() {
            return overwrites() || operation == Operation.APPEND_TEXT;
        }

        boolean overwrites() {
            return operation == Operation.TYPE_TEXT || operation == Operation.SET_VALUE;
        }
    }

    /**
     * @param element null where the criterion is judged by the steps alone
     * @param screen how many moves had been made when it was last on screen
     */
    record Proof(@Nullable Mark element, int screen, boolean gone) {}

    record Ending(List<Proof> proofs, Map<String, Mark> reads, String guard, double confidence) {
        Ending {
            proofs = List.copyOf(proofs);
            reads = Map.copyOf(reads);
        }
    }

    public Routine {
        moves = List.copyOf(moves);
        Objects.requireNonNull(ending);
        naming = Set.copyOf(naming);
        hidden = Set.copyOf(hidden);
    }

    Set<String> entered() {
        return moves.stream().filter(Move::enters).map(Move::detail).collect(Collectors.toSet());
    }
}
