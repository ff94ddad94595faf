-- Gridmate's records as an Athena table, one row per board, read where they lie.
--
-- Set LOCATION to the results/ prefix of a run's output. Athena takes one statement at a time.
-- The SerDe matches the records' camelCase keys to these lower-case columns.
-- In a query, quote "rows", "index", "from", "to" and "row": SQL gives those words other meanings.
CREATE EXTERNAL TABLE IF NOT EXISTS gridmate_results (
  `format` string,
  `source` string,
  `index` bigint,
  `name` string,
  `status` string,
  `game` string,
  `rows` int,
  `cols` int,
  `boardsha256` string,
  `freecells` int,
  `matchingsize` int,
  `play` string,
  `start` struct<`row`:int,`col`:int>,
  `winningstartcount` int,
  `partners` array<string>,
  `winningstarts` array<string>,
  `cells` string,
  `winner` string,
  `opening` struct<`from`:int,`to`:int>,
  `warnings` array<struct<`code`:string,`message`:string>>,
  `error` struct<`code`:string,`message`:string,`line`:bigint>
)
ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe'
LOCATION 's3://amzn-s3-demo-bucket/run/results/';
