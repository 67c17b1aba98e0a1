package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.backend.support.Refusal;

/** What an {@code AXError} means. */
public final class AxFailure {
    static final int INVALID_ELEMENT = -25202;
    public static final int CANNOT_COMPLETE = -25204;
    static final int API_DISABLED = -25211;

    private AxFailure() {}

    public static Refusal of(int code) {
        return new Refusal(
                switch (code) {
                    case INVALID_ELEMENT -> "The control has gone.";
                    case CANNOT_COMPLETE -> "The app did not answer in time. Wait for it, or restart it.";
                    case API_DISABLED -> Permissions.NO_ACCESSIBILITY + " " + Permissions.grantIn("Accessibility");
                    default -> "The app refused the request (AXError " + code + "). Try another control.";
                });
    }

    /** Any other error only means that the element has no such thing to give. */
    static void checkReached(int code) {
        if (code == CANNOT_COMPLETE || code == API_DISABLED) {
            throw AxFailure.of(code);
        }
    }
}
