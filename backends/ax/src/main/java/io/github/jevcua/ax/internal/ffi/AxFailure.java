package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.backend.support.Refusal;
import java.util.Set;

/** What an {@code AXError} means. */
public final class AxFailure {
    static final int INVALID_ELEMENT = -25202;
    public static final int CANNOT_COMPLETE = -25204;
    static final int API_DISABLED = -25211;

    /** A general failure, and "unsupported" for an attribute or action. Apps also give these after doing what was asked. */
    private static final Set<Integer> INCONCLUSIVE = Set.of(-25200, -25205, -25206);

    private AxFailure() {}

    public static boolean isInconclusive(int code) {
        return INCONCLUSIVE.contains(code);
    }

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
