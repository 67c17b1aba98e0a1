package io.github.jevcua.core.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginsTest {
    @ParameterizedTest
    @CsvSource({
        "example.com, HTTPS://Example.COM:443/a?b, true",
        "example.com, http://example.com, true",
        "example.com, https://example.com:8443/, false",
        "example.com, https://www.example.com/, false",
        "example.com, https://example.com@evil.test/, false",
        "example.com, https://evil.test\\@example.com/, false",
        "example.com, https://example.com.evil.test/, false",
        "example.com, file://example.com/etc, false",
        "' https://example.com/ ', http://example.com/, false",
        "*.example.com, https://a.b.example.com/, true",
        "*.example.com, https://example.com/, false",
        "*.example.com, https://badexample.com/, false",
        "bücher.test, https://xn--bcher-kva.test/, true",
        "http://127.0.0.1:8080, http://127.0.0.1:8080/x, true",
        "http://127.0.0.1:8080, http://127.0.0.1:80/, false",
        "[::1]:8080, http://[::1]:8080/, true"
    })
    void should_allow_only_what_an_entry_covers(String entry, String url, boolean allowed) {
        assertThat(Origins.of(url).filter(new Origins(List.of(entry))::allows).isPresent())
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "*", "https://example.com/shop", "file:///tmp", "a b", "ex*.com"})
    void should_refuse_an_entry_that_is_no_origin(String entry) {
        assertThatThrownBy(() -> new Origins(List.of(entry))).hasMessageContaining("is not an origin");
    }
}
