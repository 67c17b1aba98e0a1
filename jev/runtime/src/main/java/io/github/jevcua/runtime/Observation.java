package io.github.jevcua.runtime;

import io.github.jevcua.core.Snapshot;
import io.github.jevcua.runtime.internal.nativemode.IssuedState;

/** A window as a policy would see it, with secrets masked. Only the runtime makes these. */
public record Observation(StateId id, Snapshot snapshot) {
    static Observation of(IssuedState state) {
        return new Observation(new StateId(state.id()), state.view().shown());
    }
}
