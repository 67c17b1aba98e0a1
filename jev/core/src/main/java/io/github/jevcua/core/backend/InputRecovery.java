package io.github.jevcua.core.backend;

/** A back end that can clean up after a process that died in the middle of an action. */
public interface InputRecovery {
    /** Lets go of every key and button that synthetic input holds down, whichever process pressed it. */
    void releaseAbandonedInput();
}
