package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretPlacesTest extends OnAFakeDesktop {
    private static final String VALUE = "Tr0ub4dor&x9!";

    /** The input is named after the field, as a model that meant harm would name it. */
    private SubtaskResult type(String secret, FakeControl field) {
        host.secrets(SecretSource.of(Map.of(secret, VALUE)))
                .policy(new ScriptedPolicy()
                        .act(new Action.Type(field.id(), field.element().name())));
        return run(subtask("done").input(field.element().name(), "${secret:" + secret + "}"));
    }

    @ParameterizedTest
    @CsvSource({
        "bank,Password,true", "bank,Card number,true", "bank,Verification code,true", "github_token,Token,true",
        "username,Your user name,true", "ssn,Social security number,true", "password,Search,false",
                "password,Comment,false",
        "password,Search by password,false", "card_number,Phone number,false", "card_number,Library card,false",
                "pin,Colour,false"
    })
    void should_type_a_secret_unasked_only_into_a_field_that_is_meant_for_it(
            String secret, String label, boolean typed) {
        FakeControl field = window.field(label);
        host.allowRisks(Risk.values()).rule(Rule.allow());

        SubtaskResult result = type(secret, field);

        assertThat(field.value()).isEqualTo(typed ? VALUE : "");
        assertThat(result.reasonCode() == ReasonCode.NEEDS_APPROVAL).isNotEqualTo(typed);
    }

    @Test
    void should_type_it_elsewhere_with_approval() {
        FakeControl field = window.field("Comment");
        host.approver(request -> CompletableFuture.completedFuture(Approval.GRANT));

        type("password", field);

        assertThat(field.value()).isEqualTo(VALUE);
    }

    @Test
    void should_ask_before_a_frame_of_another_origin_gets_it() {
        FakeControl field = window.field("Password").hints(hints -> hints.withOrigin("https://ads.example"));
        assertThat(type("password", field).reason()).contains("https://ads.example");
        assertThat(field.value()).isEmpty();

        host.allowOrigins("ads.example");
        type("password", field);
        assertThat(field.value()).isEqualTo(VALUE);
    }

    @Test
    void should_refuse_a_bound_secret_in_any_other_app_whatever_the_approver_says() {
        FakeControl field = window.field("Password");
        host.approver(request -> CompletableFuture.completedFuture(Approval.GRANT))
                .bindSecret("password", "Bank");
        assertThat(type("password", field).reasonCode()).isEqualTo(ReasonCode.DENIED);
        assertThat(field.value()).isEmpty();

        host.bindSecret("password", "notes");
        type("password", field);
        assertThat(field.value()).isEqualTo(VALUE);
        assertThatThrownBy(() -> host.bindSecret("password", "https://bank.example/login"))
                .hasMessageContaining("not an origin");
    }

    @Test
    void should_hold_a_secret_to_the_name_that_its_session_learnt() {
        FakeControl field = window.field("Comment");
        policy.type("Comment", "comment");
        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            session.learnSecrets(subtask("done").input("password", VALUE).build());

            SubtaskResult result = session.run(
                    subtask("done").secretInput("comment", "It is " + VALUE).build());

            assertThat(result.reason()).contains("\"password\"");
            assertThat(field.value()).isEmpty();
        }
    }

    @Test
    void should_keep_a_guess_within_its_session() {
        window.field("IBAN");
        policy.type("IBAN", "iban").complete("IBAN");
        try (JevRuntime jev = host.build()) {
            Session own = jev.open(SessionOptions.defaults());
            own.run(subtask("IBAN is filled")
                    .input("iban", "DE8937")
                    .input("pin_colour", "Red")
                    .build());

            assertThat(own.mask("DE8937 Red")).isEqualTo("[secret:iban] Red");
            assertThat(jev.open(SessionOptions.defaults()).observe().snapshot().elements())
                    .extracting(Element::text)
                    .contains("DE8937");
        }
    }

    @Test
    void should_mask_any_secret_in_a_url_in_html_and_in_base64() {
        Random random = new Random(5);
        String alphabet = "qZx7&<\"' /+%é漢";
        for (int i = 0; i < 300; i++) {
            String secret = "k"
                    + random.ints(4 + random.nextInt(40), 0, alphabet.length())
                            .mapToObj(at -> alphabet.substring(at, at + 1))
                            .collect(Collectors.joining())
                    + "j9w";
            byte[] header = ("ada".substring(random.nextInt(3)) + ":" + secret).getBytes(StandardCharsets.UTF_8);
            String url = URLEncoder.encode(secret, StandardCharsets.UTF_8);
            Redactor redactor = new Redactor();
            redactor.learn("s", secret);

            assertThat(List.of(
                            url,
                            url.replace("+", "%20"),
                            secret.replace("&", "&amp;")
                                    .replace("<", "&lt;")
                                    .replace("\"", "&quot;")
                                    .replace("'", "&#39;"),
                            Base64.getEncoder().encodeToString(header),
                            Base64.getUrlEncoder().encodeToString(header)))
                    .allSatisfy(form -> assertThat(redactor.mask("( " + form + " )"))
                            .as(form)
                            .matches("\\( (\\[secret:s])+ \\)"));
        }
    }
}
