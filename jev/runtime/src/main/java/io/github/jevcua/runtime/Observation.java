package io.github.jevcua.runtime;

import io.github.jevcua.core.Snapshot;

/** A window as a policy would see it, with secrets masked. Only the runtime makes these. */
public record Observation(StateId id, Snapshot snapshot) {}
