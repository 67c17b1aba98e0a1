package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest extends OnABench {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "- Type \"zx-1\" into Password",
                "- Set the PIN to 4711, then click OK",
                "- Type \"4242 4242 4242 4242\" into Number",
                "- Click OK\nvars: {login: {user: ada, password: zx-1}}",
                "- browse: https://shop.example/?id=qx-7731"
            })
    void should_refuse_a_flow_that_spells_out_a_secret(String steps) {
        assertThatThrownBy(() -> bench.run(Bench.flow(steps).secretFact("member", "qx-7731")))
                .hasMessageContaining("stored as it is")
                .message()
                .doesNotContain("zx-1", "4711", "4242", "qx-7731");
    }

    @Test
    void should_take_a_step_that_only_mentions_a_password() {
        assertThat(Flow.parse("- Type \"Ada\" into Name, then click Forgot password")
                        .definition
                        .steps())
                .hasSize(1);
    }

    @Test
    void should_refuse_a_secret_inside_a_record_or_a_request() {
        assertThatThrownBy(() ->
                        TaskRequest.builder().fact("guests", "[{\"name\": \"Ada\", \"passportNumber\": \"zx-1\"}]"))
                .hasMessageContaining("a secret fact of its own");
        assertThatThrownBy(() -> TaskRequest.builder().request("Pay with 4242-4242-4242-4242."))
                .hasMessageContaining("secret fact");
    }

    @ParameterizedTest
    @ValueSource(strings = {"passport", "cardnumber", "cc_number", "cvv2", "password1", "apikey", "token", "Kennwort"})
    void should_know_a_secret_by_its_name(String name) {
        assertThat(TaskRequest.builder()
                        .request("Go")
                        .fact(name, "x")
                        .build()
                        .spec
                        .facts()
                        .secret)
                .containsKey(name);
    }
}
