/** True under `npm run bench:properties`, where a property test tries many more cases. */
export const IS_LONG_RUN: boolean = process.env.CONDUCTOR_TEST_LONG_RUN === '1'
