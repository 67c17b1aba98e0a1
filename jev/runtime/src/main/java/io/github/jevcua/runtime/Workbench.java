package io.github.jevcua.runtime;

/** The parts of one run that the loop works with. */
record Workbench(Turn turn, Eyes eyes, Hands hands, Noise noise, Trail trail, Journal journal) {}
