package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Risk;
import java.util.Set;

/** What the host lets past the gate without a question. */
public record Allowances(Set<Risk> risks, Set<Chord> chords, boolean positionClicks, boolean clipboard) {}
