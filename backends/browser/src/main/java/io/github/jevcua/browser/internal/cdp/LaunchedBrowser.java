package io.github.jevcua.browser.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Credentials;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * A browser of our own, on a pair of pipes. It opens no port, so no other user can reach it, and it ends by itself when
 * the pipes close, however this JVM has died.
 */
final class LaunchedBrowser implements BrowserLink {
    private static final Duration TO_END = Duration.ofSeconds(3);

    private final Path executable;
    private final ThrowawayProfile profile;
    private final PipedProcess browser;

    LaunchedBrowser(ChromeInstallation installation, Receiver receiver) {
        executable = installation
                .executable()
                .orElseThrow(() -> new DesktopException(
                        ReasonCode.APP_NOT_FOUND, installation.absence() + " " + ChromeInstallation.REMEDY));
        profile = new ThrowawayProfile(Path.of(System.getProperty("java.io.tmpdir")));
        ProcessBuilder command = new ProcessBuilder(executable.toString())
                .redirectError(profile.log().toFile());
        command.command().addAll(LaunchSwitches.of(installation, profile.folder()));
        command.environment().clear();
        command.environment().putAll(Credentials.removedFrom(installation.environment()));
        command.environment().putAll(profile.variables());
        try {
            browser =
                    ChromeInstallation.isWindows() ? WindowsPipes.start(command) : PipedProcess.onDescriptors(command);
        } catch (IOException e) {
            profile.close();
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, didNotStart(String.valueOf(e.getMessage())), e);
        }
        DaemonThreads.create("jev-browser-reader", () -> read(receiver)).start();
    }

    @Override
    public void send(String json) throws IOException {
        browser.out().write((json + '\0').getBytes(UTF_8));
        browser.out().flush();
    }

    /** Each message ends in a zero byte. */
    private void read(Receiver receiver) {
        byte[] buffer = new byte[1 << 16];
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        try (InputStream in = browser.in()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                int from = 0;
                for (int at = 0; at < count; at++) {
                    if (buffer[at] == 0) {
                        message.write(buffer, from, at - from);
                        receiver.message(message.toByteArray());
                        message.reset();
                        from = at + 1;
                    }
                }
                message.write(buffer, from, count - from);
            }
        } catch (IOException expected) {
            // The browser has gone.
        } finally {
            receiver.ended();
        }
    }

    @Override
    public String whySilent() {
        return didNotStart(profile.lastWords());
    }

    private String didNotStart(String why) {
        return "The browser " + executable + " did not start (" + Text.cut(Text.plain(why), 200)
                + "). Check that it is Chrome, Chromium or Edge, and its arguments; with no display, make it headless.";
    }

    /** Closing the pipe lets its pages save what they save on leaving. Its helpers would go on writing to the profile. */
    @Override
    public void close() {
        Process process = browser.process();
        List<ProcessHandle> helpers = process.descendants().toList();
        try {
            browser.out().close();
        } catch (IOException expected) {
            // It has gone already.
        }
        Waits.result(process.onExit(), Deadline.after(TO_END));
        process.destroyForcibly();
        helpers.forEach(ProcessHandle::destroyForcibly);
        profile.close();
    }
}
