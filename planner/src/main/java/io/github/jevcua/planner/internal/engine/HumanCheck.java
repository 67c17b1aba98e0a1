package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.SecretDetector;
import io.github.jevcua.planner.internal.flow.Template;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something on screen that only a person can get past.
 *
 * @param codeField the label of the one field that takes a one-time code, if that is what it is
 * @param submit the step that sends the code
 */
record HumanCheck(String what, @Nullable String codeField, String submit) {
    private static final Pattern CAPTCHA = Pattern.compile(
            "(?i)(?<!protected by re)captcha|not a robot|(?:verify|confirm|prove) (?:that )?you(?: are|'re) (?:a )?human|are you (?:a )?(?:human|robot)");
    private static final Pattern SIGN_IN = Pattern.compile(
            "(?i)(?:sign|log) ?(?:in|on)\\b.*|unlock|authenticate|anmelden|se connecter|iniciar sesión");
    private static final Pattern SUBMIT = Pattern.compile("(?i)(?:verify|confirm|continue|submit|next|ok)\\b.*");

    static Optional<HumanCheck> on(Snapshot screen) {
        List<Element> shown = shown(screen);
        boolean asksToSignIn = shown.stream()
                        .anyMatch(element -> element.is(State.PASSWORD) && !SecretDetector.isCardField(element.name()))
                && shown.stream()
                        .anyMatch(element -> element.role() == Role.BUTTON
                                && SIGN_IN.matcher(element.name()).matches());
        if (shown.stream()
                .anyMatch(element -> element.name().length() < 120
                        && CAPTCHA.matcher(element.name()).find())) {
            return Optional.of(new HumanCheck("a captcha", null, ""));
        }
        return askingForCode(screen)
                .or(() -> asksToSignIn ? Optional.of(new HumanCheck("a login", null, "")) : Optional.empty());
    }

    static Optional<HumanCheck> askingForCode(Snapshot screen) {
        List<Element> shown = shown(screen);
        boolean isAnnounced = shown.stream()
                .anyMatch(element -> element.actions().isEmpty() && SecretDetector.isOneTimeCode(element.name()));
        List<Element> fields = emptyFields(screen).stream()
                .filter(field -> SecretDetector.isOneTimeCode(field.name())
                        || (isAnnounced && Text.bareName(field.name()).matches("(?:enter )?(?:the )?code|digit.*")))
                .toList();
        if (fields.isEmpty()) {
            return Optional.empty();
        }
        String submit = shown.stream()
                .dropWhile(element -> !element.equals(fields.get(0)))
                .filter(element -> element.role() == Role.BUTTON
                        && SUBMIT.matcher(element.name()).matches()
                        && !element.name().contains("$"))
                .findFirst()
                .map(button -> "Click the " + Template.quoted(button.name()) + " button")
                .orElse("Press Enter");
        return Optional.of(new HumanCheck(
                "a one-time code", fields.size() == 1 ? fields.get(0).name() : null, submit));
    }

    static boolean takesPayment(Snapshot screen) {
        return screen.elements().stream()
                .anyMatch(element -> element.role() == Role.TEXT_FIELD && SecretDetector.isCardField(element.name()));
    }

    static List<Element> emptyFields(Snapshot screen) {
        return shown(screen).stream()
                .filter(element -> element.can(Operation.TYPE_TEXT)
                        && !element.is(State.DISABLED)
                        && !element.name().isBlank())
                .filter(element ->
                        Objects.requireNonNullElse(element.value(), "").isEmpty())
                .toList();
    }

    private static List<Element> shown(Snapshot screen) {
        return screen.modal().map(screen::descendants).orElse(screen.elements());
    }
}
