package io.github.jevcua.runtime.internal.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTicksTest {
    @ParameterizedTest
    @CsvSource({
        "It is 12:30:05,It is 12:30:15,10,true", "Held for 9:58,Held for 9:48,10,true",
                "It is 23:59,It is 00:01,130,true",
        "Resend in 59 s,Resend in 39 s,20,true", "Departs 12:30,Departs 18:45,10,false",
                "Departs 12:30,Departs 12:35,600,false",
        "10 EUR at 12:30:05,11 EUR at 12:30:06,1,false", "Seats: 5,Seats: 4,1,false"
    })
    void should_take_only_what_keeps_pace_with_real_time_for_a_clock(
            String before, String after, int seconds, boolean ticked) {
        assertThat(ClockTicks.explain(before, after, Duration.ofSeconds(seconds)))
                .isEqualTo(ticked);
    }
}
