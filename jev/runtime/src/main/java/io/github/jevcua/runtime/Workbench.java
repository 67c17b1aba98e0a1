package io.github.jevcua.runtime;

import io.github.jevcua.core.Subtask;
import java.util.function.Function;

/**
 * The parts of one run that the loop works with.
 *
 * @param handsFor hands behind the same gate, for other inputs than the subtask's
 */
record Workbench(
        Turn turn,
        Eyes eyes,
        Hands hands,
        Function<Subtask, Hands> handsFor,
        Noise noise,
        Trail trail,
        Journal journal) {}
