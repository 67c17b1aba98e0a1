package io.github.jevcua.runtime.internal.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.OnAFakeDesktop;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.testkit.FakeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SecretsTest extends OnAFakeDesktop {
    private static final String CARD = "4111111111111111";

    @Test
    void should_type_a_secret_that_no_policy_listener_or_result_ever_sees() {
        FakeControl field = window.field("Card");
        field.on(command -> window.name("Got 4111-1111 1111 1111"));
        List<RunEvent> events = new ArrayList<>();
        host.secrets(SecretSource.of(Map.of("card", CARD))).listener(events::add);
        policy.type("Card", "number").complete("Card");

        SubtaskResult result =
                run(subtask("Card is filled").input("number", "${secret:card}").read("echo", "the field"));

        assertThat(field.value()).isEqualTo(CARD);
        assertThat(result.window()).isEqualTo("Got [secret:card]");
        String seen = policy.seen().stream()
                .map(situation -> situation.snapshot().elements() + Json.write(situation.subtask()))
                .collect(Collectors.joining());
        assertThat(result.toJson() + Json.write(events) + seen).doesNotContain(CARD, "4111-", "1111 1111");
    }

    @Test
    void should_keep_masking_a_secret_input_in_later_subtasks() {
        window.field("Key");
        policy.type("Key", "key").complete("Key");
        try (JevRuntime jev = host.build()) {
            jev.execute(subtask("Key is filled").secretInput("key", "hunter2").build());

            assertThat(jev.open(SessionOptions.defaults()).observe().snapshot().elements())
                    .extracting(Element::text)
                    .contains("[secret:key]");
        }
    }

    @Test
    void should_mask_what_is_typed_into_a_password_field() {
        FakeControl field = window.field("Login").state(State.PASSWORD, true);
        policy.type("Login", "word").complete("Login");

        SubtaskResult result = run(subtask("Login is filled").input("word", "hunter2"));

        assertThat(field.value()).isEqualTo("hunter2");
        assertThat(result.complete()).isTrue();
        assertThat(result.toJson()).doesNotContain("hunter2");
    }

    @Test
    void should_fail_before_any_action_on_an_unknown_secret() {
        window.button("Go");
        policy.click("Go");
        host.secrets(SecretSource.of(Map.of("card", CARD)));

        assertThat(run(subtask("done").input("pin", "${secret:pin}")).reason())
                .contains("no secret called \"pin\"", "card");
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_mask_any_secret_however_it_is_spaced_cased_or_cut() {
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            String secret = random.ints(4 + random.nextInt(50), 0, 12)
                    .mapToObj(at -> "QZXJ7$*(\\é漢9".substring(at, at + 1))
                    .collect(Collectors.joining());
            String shown = secret.substring(0, secret.length() > 30 ? 24 : secret.length())
                    .chars()
                    .mapToObj(character -> Character.toString(character)
                            + List.of("", "", " ", "-", " – ").get(random.nextInt(5)))
                    .collect(Collectors.joining());
            Redactor redactor = new Redactor();
            redactor.learn("s", secret);

            assertThat(redactor.mask("<" + shown.toLowerCase(Locale.ROOT) + ">"))
                    .as(secret)
                    .matches("<(\\[secret:s][ –-]*)+>");
        }
    }

    @Test
    void should_drop_a_password_that_its_field_shows_in_the_clear() {
        window.field("Passwort:").value("hunter2");
        window.field("Password hint").value("a game");
        try (JevRuntime jev = host.build()) {
            assertThat(jev.open(SessionOptions.defaults()).observe().snapshot().elements())
                    .extracting(Element::value)
                    .contains("a game")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void should_mask_inputs_named_like_a_password_in_any_language_before_they_run() {
        try (JevRuntime jev = host.build()) {
            jev.learnSecrets(subtask("done")
                    .input("contraseña", "uno-1")
                    .input("password2", "dos-2")
                    .input("city", "Oslo")
                    .build());

            assertThat(jev.mask("uno-1 dos-2 Oslo")).isEqualTo("[secret:contraseña] [secret:password2] Oslo");
        }
    }
}
