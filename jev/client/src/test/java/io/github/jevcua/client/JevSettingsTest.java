package io.github.jevcua.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.jevcua.core.policy.PolicyProvider;
import java.util.Map;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds clients and sends nothing. */
class JevSettingsTest {

    @ParameterizedTest
    @CsvSource({
        "TYPESAFE_API_KEY, k, jev-latest at https://api.typesafe.ai/v1/systemone",
        "TYPESAFE_API_KEY, sk-or-v1-k, ~typesafe/jev-latest at https://openrouter.ai/api/alpha/decisions",
        "OPENROUTER_API_KEY, k, ~typesafe/jev-latest at https://openrouter.ai/api/alpha/decisions",
        "OPENJEV_API_KEY, k, openjev at https://api.openjev.sh/v1/systemone",
        "LEVANTO_API_KEY, k, sage-latest at https://api.levanto.ai/v1/systemone",
        "TYPESAFE_BASE_URL, ' http://localhost:8/ ', jev-latest at http://localhost:8/v1/systemone",
        "TYPESAFE_BASE_URL, http://localhost:8/api/v1/, jev-latest at http://localhost:8/api/v1/systemone",
        "TYPESAFE_BASE_URL, http://localhost:8/v1/decisions?key=k, jev-latest at http://localhost:8/v1/decisions"
    })
    void should_find_the_service_from_one_variable(String variable, String value, String expected) {
        assertThat(describe(Map.of(variable, value))).isEqualTo(expected);
    }

    @Test
    void should_prefer_the_typesafe_key_and_its_newer_model_variable() {
        assertThat(describe(Map.of(
                        "OPENROUTER_API_KEY", "other",
                        "TYPESAFE_API_KEY", "k\r\n",
                        "TYPESAFE_MODEL", "old",
                        "TYPESAFE_DEFAULT_MODEL", "jev-1.14.0")))
                .isEqualTo("jev-1.14.0 at https://api.typesafe.ai/v1/systemone");
    }

    @Test
    void should_not_take_one_services_key_for_another_server() {
        assertThat(describe(Map.of("OPENROUTER_API_KEY", "k", "TYPESAFE_BASE_URL", "http://localhost:8")))
                .isEqualTo("jev-latest at http://localhost:8/v1/systemone");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JevClient.builder()
                        .service(JevService.SAGE)
                        .environment(Map.of("TYPESAFE_API_KEY", "k"))
                        .build())
                .withMessageContaining("LEVANTO_API_KEY");
    }

    @Test
    void should_offer_the_policy_only_when_it_is_configured() {
        PolicyProvider provider =
                ServiceLoader.load(PolicyProvider.class).findFirst().orElseThrow();

        assertThat(provider.create(Map.of("TYPESAFE_API_KEY", " "))).isEmpty();
        assertThat(provider.create(Map.of("TYPESAFE_API_KEY", "k")))
                .hasValueSatisfying(policy -> assertThat(policy.name()).isEqualTo("jev"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunter2 x", "hunter2\nX-Other: 1", "hunter2é"})
    void should_refuse_a_mangled_key_without_showing_it(String key) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JevClient.builder().apiKey(key))
                .withMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunter2", "ftp://hunter2", "https://me:hunter2@localhost"})
    void should_refuse_a_wrong_base_url_without_showing_it(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JevClient.builder().baseUrl(url))
                .withMessageContaining("https://")
                .withMessageNotContaining("hunter2");
    }

    private static String describe(Map<String, String> environment) {
        try (JevClient client =
                JevClient.builder().environment(environment).buildIfConfigured().orElseThrow()) {
            return client.toString();
        }
    }
}
