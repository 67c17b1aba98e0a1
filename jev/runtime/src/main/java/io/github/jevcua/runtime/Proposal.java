package io.github.jevcua.runtime;

import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;

/** A decision, with the screen and the choices that it was made on. */
record Proposal(Decision decision, View on, ActionSpace space, long latencyMs, boolean remembered) {}
