package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Model-written messages that a page shows after a click, each with a criterion. */
class NearSuccessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Success! You are in line for Yoga. We will write when your booking is confirmed. | A message says that the booking for Yoga is confirmed
            Success! You are number 4 on the waiting list for Yoga. | A message says that the booking for Yoga is confirmed
            Thanks! Please confirm your booking for Yoga.       | A message says that the booking for Yoga is confirmed
            Thanks, click the link to confirm your Yoga booking | A message says that the booking for Yoga is confirmed
            Your booking for Yoga was cancelled successfully.   | A message says that the booking for Yoga is confirmed
            Your booking request for Yoga was received.         | A message says that the booking for Yoga is confirmed
            Your booking for Yoga is provisionally confirmed.   | A message says that the booking for Yoga is confirmed
            Your booking is confirmed once you pay.             | The page says "booking is confirmed"
            Once you pay, your booking is confirmed.            | The page says "booking is confirmed"
            Your booking is confirmed subject to payment.       | The page shows that the booking is confirmed
            We'll tell you as soon as the order is placed.      | The page confirms the order is placed
            Your order is about to be placed.                   | A message confirms that the order was placed
            Order 17 is being placed                            | A toast confirms that order 17 was placed
            Placing order 17                                    | A toast confirms that order 17 was placed
            Order 17 hasn't been placed                         | A toast confirms that order 17 was placed
            Thanks! Order 17 is awaiting payment.               | A toast confirms that order 17 was placed
            Should order 17 be placed?                          | A toast confirms that order 17 was placed
            Nothing was saved                                   | The page shows "saved"
            No changes saved                                    | The status shows "Changes saved"
            No changes were saved                               | A success message is shown
            Almost done!                                        | A success message is shown
            Almost done!                                        | "Done" is shown
            Your changes will be saved                          | The page shows Saved
            Saving changes                                      | A message says that the changes were saved
            Have your changes been saved? Check the log.        | A confirmation message appears
            Thanks! You must verify your address first.         | A confirmation message appears
            Your post is waiting to be published                | The page contains "published"
            Success! Post saved as a draft.                     | A message confirms that the post was published
            Status: not yet approved                            | The status shows Approved
            Status: to be shipped                               | The status contains "shipped"
            Payment never completed                             | The text "completed" is visible
            Your plan will change to Pro                        | A message says that the plan is Pro
            Ann would be invited                                | A message says Ann was invited
            You have successfully unsubscribed from News        | A message confirms that you are subscribed to News
            14 items left                                       | The counter says "4 items left"
            Files partially uploaded                            | A message says the files were uploaded
            If the account exists, a link was sent              | The page says "link was sent"
            """)
    void should_not_take_a_near_success_for_one(String message, String criterion) {
        assertThat(outcome(message, criterion)).isEqualTo("NOT_VERIFIED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Success! Your booking for Yoga is confirmed.        | A message says that the booking for Yoga is confirmed
            Order 17 placed. It will be shipped tomorrow.       | A toast confirms that order 17 was placed
            Order 17 placed, and we will write when it ships.   | A toast confirms that order 17 was placed
            Order 17 confirmed                                  | A toast confirms that order 17 was placed
            Your parcel will be shipped today                   | The page says "will be shipped"
            We will write to a@b.org                            | The page shows "a@b.org"
            If the account exists, a link was sent              | The page says "If the account exists, a link was sent"
            Saved. Call us if you need help.                    | A success message is shown
            Entry deleted successfully                          | A success message is shown
            4 items left                                        | The counter says "4 items left"
            Thanks for subscribing                              | A confirmation message appears
            """)
    void should_take_what_is_stated_beside_a_promise(String message, String criterion) {
        assertThat(outcome(message, criterion)).isEqualTo("COMPLETE");
    }

    private static String outcome(String message, String criterion) {
        String page = "window \"Site\" #window\n  document \"Site\" #document\n    button \"Go\"\n";
        return new Rehearsal(page)
                .after("Go", page + "    status \"" + message + "\" #message")
                .run(subtask("Click Go", null).verify(criterion).build())
                .outcome();
    }
}
