package io.github.jevcua.language.internal.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.234  | de    |            | 1234
            1.234  | en    |            | 1.234
            1,234  | fr    |            | 1.234
            1.234  | de-CH |            | 1.234
            €1.659 |       | €1.79      | 1.659
            1.659 €|       | 12,50 €    | 1659
            $1,659 |       |            | 1659
            1,234  |       | Save       | 1234
            1.234  |       |            |
            €1.659 |       | Save       |
            1.234  | en    | 1.999,00 € |
            """)
    void should_read_three_digits_by_the_language_or_the_screens_other_amounts(
            String text, String language, String beside, BigDecimal amount) {
        Notation notation = Notation.of(Snapshot.of("App", 0, List.of(text(Objects.requireNonNullElse(beside, ""))))
                .withLanguage(Objects.requireNonNullElse(language, "")));

        if (amount == null) {
            assertThatThrownBy(() -> Quantity.only(text, notation)).isInstanceOf(AmbiguousValueException.class);
        } else {
            assertThat(Quantity.only(text, notation).amount()).isEqualByComparingTo(amount);
        }
    }

    @Test
    void should_put_a_fields_format_before_the_pages_language() {
        Notation american = Notation.ofLanguage("en-US");
        LocalDate may = LocalDate.of(2027, 5, 2);

        assertThat(Dates.shows("05/02/2027", may, american)).isTrue();
        assertThat(Dates.shows("05/02/2027", may, american.in(text("Start (DD/MM/YYYY)"))))
                .isFalse();
    }

    private static Element text(String name) {
        return Element.builder(new ElementId("e"), Role.TEXT).name(name).build();
    }
}
