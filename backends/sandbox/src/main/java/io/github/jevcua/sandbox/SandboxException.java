package io.github.jevcua.sandbox;

import org.jspecify.annotations.Nullable;

/** The private desktop could not do what was asked. The message names the cause and the remedy. */
public final class SandboxException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SandboxException(String message) {
        this(message, null);
    }

    SandboxException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
