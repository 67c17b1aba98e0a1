package io.github.jevcua.uia.internal.com;

import java.util.Set;

/** A COM call failed. */
public final class ComFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int FROM_WIN32 = 0x80070000;
    private static final Set<Integer> STALE = Set.of(
            Win.UIA_E_ELEMENTNOTENABLED,
            Win.UIA_E_ELEMENTNOTAVAILABLE,
            Win.RPC_E_DISCONNECTED,
            FROM_WIN32 | Win.RPC_S_SERVER_UNAVAILABLE,
            FROM_WIN32 | Win.ERROR_INVALID_WINDOW_HANDLE);

    private final int result;

    ComFailure(int result, String call) {
        super(
                switch (result) {
                    case Win.UIA_E_TIMEOUT -> "The app does not answer. Wait for it, or restart it.";
                    case Win.E_ACCESSDENIED ->
                        "Windows denies access to the app. Run both as the same user, with equal rights.";
                    default -> "%s failed with error 0x%08X. Look at the window again.".formatted(call, result);
                });
        this.result = result;
    }

    public static void check(int result, String call) {
        if (result < 0) {
            throw new ComFailure(result, call);
        }
    }

    /** Whether the element, its window or its process is no longer as it was read. */
    public boolean isStale() {
        return STALE.contains(result);
    }

    public boolean isTimeout() {
        return result == Win.UIA_E_TIMEOUT;
    }
}
