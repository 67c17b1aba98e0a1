package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.atspi.internal.input.ActionAttempt;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The person's consent to input. It is asked for when first needed, and a refusal stands until the back end closes. */
public final class RemoteDesktop implements AutoCloseable {
    static final String INSTALL =
            "Install xdg-desktop-portal with your desktop's part of it (xdg-desktop-portal-gnome or"
                    + " xdg-desktop-portal-kde), and log in again. On other desktops, use `jev sandbox`.";

    private static final String UNANSWERED =
            "The desktop is asking whether to allow remote interaction. The person at the"
                    + " screen must answer that dialog; then try again.";
    private static final String ASK_AGAIN =
            " Start this program again, and in the desktop's dialog turn on \"Allow remote"
                    + " interaction\" before you choose Share.";
    private static final Duration CONNECT = Duration.ofSeconds(10);

    private record Question(PortalSession session, CompletableFuture<PortalResponse> answer) {}

    private final Map<String, String> environment;
    private final RestoreToken token;
    private volatile @Nullable Question question;
    private volatile @Nullable PortalDevices granted;
    private String obstacle = "";
    private boolean refused;

    public RemoteDesktop(Map<String, String> environment) {
        this.environment = environment;
        token = new RestoreToken(environment);
    }

    /** Nothing may act while the dialog is up, or an agent could give the consent to itself. */
    public Optional<String> openQuestion() {
        Question asked = question;
        return asked != null && !asked.answer.isDone() ? Optional.of(UNANSWERED) : Optional.empty();
    }

    /** Lets go of a button that a drag holds. */
    public void release() {
        Optional.ofNullable(granted).ifPresent(PortalDevices::release);
    }

    @Override
    public void close() {
        Optional.ofNullable(question).ifPresent(asked -> asked.session.close());
    }

    /** The devices, if consent has been given and still holds. Asks nothing. */
    Optional<PortalDevices> current() {
        return Optional.ofNullable(granted).filter(PortalDevices::isLive);
    }

    /** Why the last {@link #ask} gave nothing, and the remedy. */
    String obstacle() {
        return obstacle;
    }

    /** Asks for consent if need be. Refuses the action if the dialog is still up when its time is nearly over. */
    Optional<PortalDevices> ask(ActionAttempt attempt) {
        if (refused || current().isPresent()) {
            return current();
        }
        if (granted != null) {
            forget();
        }
        Question asked = question == null ? open(attempt.deadline().atMost(CONNECT)) : question;
        question = asked;
        if (asked == null) {
            return Optional.empty();
        }
        if (!attempt.await(
                asked.answer::isDone,
                attempt.deadline().remaining().multipliedBy(3).dividedBy(4))) {
            throw new Refusal(UNANSWERED);
        }
        accept(asked.session, asked.answer.join());
        return current();
    }

    private @Nullable Question open(Deadline deadline) {
        try {
            PortalSession session = new PortalSession(environment, () -> token.replace(""), deadline);
            boolean asked = false;
            try {
                int version = session.version(deadline);
                if (version == 0) {
                    obstacle = "On Wayland, keys and the pointer need the RemoteDesktop portal, which does not answer. "
                            + INSTALL;
                    return null;
                }
                // Kept as it comes, since the answer may outlast the action that asked.
                CompletableFuture<PortalResponse> answer =
                        session.start(version, token.read(), deadline).thenApply(this::remember);
                asked = true;
                return new Question(session, answer);
            } finally {
                if (!asked) {
                    session.close();
                }
            }
        } catch (IOException e) {
            obstacle = "Keys and the pointer need an X11 display or Wayland's portal, and there is no session bus: "
                    + e.getMessage() + ". Run inside a desktop session, or use `jev sandbox`.";
            return null;
        }
    }

    private PortalResponse remember(PortalResponse answer) {
        token.replace(allowsKeys(answer) ? answer.restoreToken() : "");
        return answer;
    }

    private void accept(PortalSession session, PortalResponse answer) {
        if (allowsKeys(answer)) {
            obstacle = "The desktop has ended remote interaction. The next action asks for it again.";
            PortalDevices devices = new PortalDevices(session, (answer.devices() & PortalSession.POINTER) != 0);
            granted = devices;
            devices.wake();
            return;
        }
        forget();
        refused = true;
        obstacle = switch (answer.code()) {
            case PortalResponse.SUCCESS ->
                "The desktop was shared without its keyboard, so no keys can be sent." + ASK_AGAIN;
            case PortalResponse.CANCELLED -> "Remote interaction was refused, so no keys can be sent." + ASK_AGAIN;
            default ->
                "Wayland's RemoteDesktop portal gave no session. Unlock the screen, and start this program again."
                        + " `jev status` checks the portal.";
        };
    }

    private void forget() {
        close();
        question = null;
        granted = null;
    }

    private static boolean allowsKeys(PortalResponse answer) {
        return answer.code() == PortalResponse.SUCCESS && (answer.devices() & PortalSession.KEYBOARD) != 0;
    }
}
