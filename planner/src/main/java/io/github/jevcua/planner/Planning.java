package io.github.jevcua.planner;

/** A plan, with what it cost. Only a {@link Planner} makes these. */
public record Planning(Plan plan, int calls, long tokens) {}
