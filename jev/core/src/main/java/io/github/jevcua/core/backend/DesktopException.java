package io.github.jevcua.core.backend;

import io.github.jevcua.core.ReasonCode;
import org.jspecify.annotations.Nullable;

/** The desktop could not do what was asked. The message names the cause and the remedy, and becomes a result's reason. */
public final class DesktopException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ReasonCode code;

    public DesktopException(ReasonCode code, String message) {
        this(code, message, null);
    }

    public DesktopException(ReasonCode code, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
    }

    public ReasonCode code() {
        return code;
    }
}
