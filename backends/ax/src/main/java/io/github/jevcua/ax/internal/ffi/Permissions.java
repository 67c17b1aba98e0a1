package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;

/** What macOS must allow before anything works. Only the {@code request} methods show a prompt. */
public final class Permissions {
    static final String NO_ACCESSIBILITY = "macOS has not allowed this program to control other apps.";

    private final MacSystem mac;

    public Permissions(MacSystem mac) {
        this.mac = mac;
    }

    static String grantIn(String pane) {
        return "Turn on the app that starts Java (your terminal or IDE) in System Settings > Privacy & Security > "
                + pane + ", then restart that app.";
    }

    public static void require(Diagnosis diagnosis) {
        if (diagnosis.remedy() != null) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, diagnosis.finding() + " " + diagnosis.remedy());
        }
    }

    /** An app is in the list in System Settings only once it has raised the prompt. */
    public void requestAccessibility() {
        Diagnosis found = accessibility();
        if (found.remedy() != null) {
            try (CoreFoundation.Owned yes = mac.cf.truth(true);
                    CoreFoundation.Owned key = mac.cf.string("AXTrustedCheckOptionPrompt");
                    CoreFoundation.Owned options = mac.cf.dictionary(key.ref, yes.ref)) {
                mac.accessibility.run("AXIsProcessTrustedWithOptions", options.ref);
            }
        }
        require(found);
    }

    public void requestScreenRecording() {
        Diagnosis found = screenRecording();
        if (found.remedy() != null) {
            mac.graphics.run("CGRequestScreenCaptureAccess");
        }
        require(found);
    }

    public Diagnosis accessibility() {
        String subject = "Accessibility";
        return mac.accessibility.holds("AXIsProcessTrusted")
                ? Diagnosis.fine(subject, "allowed")
                : Diagnosis.missing(subject, NO_ACCESSIBILITY, grantIn(subject));
    }

    public Diagnosis screenRecording() {
        String subject = "Screen Recording";
        return mac.graphics.holds("CGPreflightScreenCaptureAccess")
                ? Diagnosis.fine(subject, "allowed")
                : Diagnosis.missing(
                        subject,
                        "macOS has not allowed this program to see windows, which pictures and OCR need.",
                        grantIn(subject));
    }

    public Diagnosis session() {
        String subject = "Session";
        try (CoreFoundation.Owned session = mac.cf.own(mac.graphics.word("CGSessionCopyCurrentDictionary"))) {
            if (session.isNull()) {
                return Diagnosis.missing(
                        subject,
                        "This runs as a daemon or over SSH, where there is no desktop.",
                        "Start it in the logged-in user's session.");
            }
            return mac.cf.real(mac.cf.entry(session.ref, "CGSSessionScreenIsLocked")) == 1
                    ? Diagnosis.missing(subject, "The screen is locked.", "Unlock it; no program can do that for you.")
                    : Diagnosis.fine(subject, "logged in and unlocked");
        }
    }
}
