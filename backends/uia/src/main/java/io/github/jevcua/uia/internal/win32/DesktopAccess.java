package io.github.jevcua.uia.internal.win32;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;

/** Whether this process can reach the user's desktop, and a window on it. */
public final class DesktopAccess {
    private static final int MAX_NAME = 256;

    private final Win32.Library user;
    private final Processes processes;
    private final WindowQueries windows;

    public DesktopAccess(Win32 system, Processes processes, WindowQueries windows) {
        user = system.user;
        this.processes = processes;
        this.windows = windows;
    }

    /** Only the window station of a signed-in user has a screen. */
    public Diagnosis session() {
        String subject = "Session";
        return name(user.handle("GetProcessWindowStation")).equalsIgnoreCase("WinSta0")
                ? Diagnosis.fine(subject, "interactive")
                : Diagnosis.missing(
                        subject,
                        "This runs as a service or over SSH, where there is no desktop.",
                        "Start it in the signed-in user's session.");
    }

    public Diagnosis desktop(WindowStack stack) {
        String subject = "Desktop";
        long desktop = user.handle("OpenInputDesktop", 0, 0, Win.DESKTOP_READOBJECTS);
        boolean secure = desktop == 0 || name(desktop).equalsIgnoreCase("Winlogon");
        if (desktop != 0) {
            user.call("CloseDesktop", desktop);
        }
        boolean locked = stack.withHandle(stack.foreground())
                .filter(front -> front.program().file().equals("lockapp.exe"))
                .isPresent();
        return secure || locked
                ? Diagnosis.missing(
                        subject,
                        "Windows shows its secure desktop: the lock screen, or a User Account Control prompt.",
                        "Unlock the screen or answer the prompt; no program can do that for you.")
                : Diagnosis.fine(subject, "unlocked");
    }

    public static void require(Diagnosis diagnosis) {
        if (diagnosis.remedy() != null) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, diagnosis.finding() + " " + diagnosis.remedy());
        }
    }

    public void require(WindowStack stack, FrameWindow window) {
        require(desktop(stack));
        String title = Text.quote(window.title());
        if (processes.hasMoreRights(window.pid())) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    title + " runs as administrator, so Windows keeps"
                            + " this program from it. Start the app without elevation, or run this program as administrator.");
        }
        if (windows.isHung(window)) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR, title + " is not responding. Wait for it, or restart it.");
        }
    }

    private String name(long object) {
        return Win32.filled(
                MAX_NAME,
                name -> user.succeeds(
                        "GetUserObjectInformationW", object, Win.UOI_NAME, name, MAX_NAME * Character.BYTES, null));
    }
}
