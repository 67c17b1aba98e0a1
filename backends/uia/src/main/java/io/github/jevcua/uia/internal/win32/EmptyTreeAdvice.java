package io.github.jevcua.uia.internal.win32;

import io.github.jevcua.uia.internal.com.Win;
import java.util.regex.Pattern;

/** Why a window shows no controls, judged by the class that its toolkit gives it. */
public final class EmptyTreeAdvice {
    private static final Pattern GAME =
            Pattern.compile("UnityWndClass|UnrealWindow|SDL_app|GLFW\\d*|LWJGL|Valve001|Engine");

    private EmptyTreeAdvice() {}

    public static String explain(FrameWindow frame) {
        if (frame.className().startsWith("SunAwt")) {
            return "It is a Java Swing or AWT app, which shows its controls only to the Java Access Bridge and not to UI"
                    + " Automation. Install Tesseract, so that it is read by OCR.";
        }
        if (frame.isChromium()) {
            return "It is built on Chromium, and its accessibility is off. Close it, and start it with --force-renderer-accessibility.";
        }
        if (frame.has(Win.WS_MINIMIZE)) {
            return "It is minimised, and Windows suspends a minimised Store app. Restore it.";
        }
        return (GAME.matcher(frame.className()).matches() ? "It is a game, or built on a game engine, and" : "It")
                + " draws its own controls. Install Tesseract, so that it is read by OCR.";
    }
}
