package io.github.jevcua.language.internal.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormattingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            5551234567       | (555) 123-4567      | en    | true
            07700900123      | +44 7700 900123     | en    | true
            4242424242424242 | 4242 4242 4242 4242 | en    | true
            de89370400440532 | DE89 3704 0044 0532 | en    | true
            125              | 125.00              | en    | true
            1250             | $1,250.00           | en    | true
            1250             | 1.250               | de    | true
            12.5             | 12,50 €             | de    | true
            15               | 15%                 | en    | true
            2027-05-02       | 02/05/2027          | en-GB | true
            2027-05-02       | 2. Mai 2027         | de    | true
            5/2/2027         | 05/02/2027          | en    | true
            0930             | 09:30               | en    | true
            it's "fine"      | It’s “fine”         | en    | true
            12               | 12 lbs              | en    | true
            94107            | 94107-____          | en    | true
            example.org      | https://example.org | en    | true
            +47 2233 4455    | (472) 233-4455      | en    | false
            +44 20 7946 0958 | +1 442079460958     | en    | false
            1:30             | 130                 | en    | false
            (50)             | 50                  | en    | false
            125              | 1.25                | en    | false
            125              | 1,25                | de    | false
            1250             | 1.250               | en    | false
            12.5             | 125                 | de    | false
            -5               | 5                   | en    | false
            00742            | 742                 | en    | false
            5551234567       | (555) 123-456_      | en    | false
            2027-05-02       | 02/05/2027          | en-US | false
            O'Brien          | OBrien              | en    | false
            a.b1@x.org       | ab1@x.org           | en    | false
            Zürich           | Zrich               | en    | false
            Ann              | Anna                | en    | false
            10 kg            | 10 g                | en    | false
            """)
    void should_tell_formatting_from_another_value(String typed, String shown, String language, boolean isSame) {
        assertThat(Formatting.keepsMeaning(typed, shown, Notation.ofLanguage(language)))
                .isEqualTo(isSame);
    }

    @ParameterizedTest
    @CsvSource({"2027-05-02, 02/05/2027, en", "1250, 1.250, ''"})
    void should_not_guess_what_can_be_read_in_two_ways(String typed, String shown, String language) {
        assertThatThrownBy(() -> Formatting.keepsMeaning(typed, shown, Notation.ofLanguage(language)))
                .isInstanceOf(AmbiguousValueException.class);
    }
}
