package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Snapshot;

/**
 * One observation, three ways.
 *
 * @param raw as the back end reported it, which is what it compares a command's target with
 * @param judged with unnamed fields named; the gate reads this, so that masking cannot hide a word from it
 * @param shown with secrets masked too: the only one that leaves the runtime
 */
public record WindowView(Snapshot raw, Snapshot judged, Snapshot shown) {}
