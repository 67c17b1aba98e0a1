package io.github.jevcua.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.testkit.MockJev;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInstance;

/** The real policy and client, over HTTP. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AgainstMockJev {

    static final Duration LONG = Duration.ofSeconds(60);

    final MockJev jev = MockJev.start();
    final DecisionPolicy policy = JevPolicy.of(
            JevClient.builder().environment(jev.environment()).timeout(LONG).build());

    @AfterEach
    void reset() {
        jev.reset();
    }

    @AfterAll
    void stop() {
        policy.close();
        jev.close();
    }

    Decision decide(Situation situation) {
        return policy.decide(situation, Deadline.after(LONG)).join();
    }

    Action action(Situation situation) {
        Decision decision = decide(situation);
        assertThat(decision).as("with the problems %s", jev.problems()).isInstanceOf(Decision.Act.class);
        Action action = ((Decision.Act) decision).action();
        assertThat(situation.space().offers(action)).isTrue();
        return action;
    }
}
