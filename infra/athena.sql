-- Gridmate's records as an Athena table, one row per board, read where they lie.
--
-- Set LOCATION to the results/ prefix of a run's output. Athena takes one statement at a time.
-- Athena skips files whose names start with _ or a dot, and limits a row to 32 MB, or about 15 million cells.
-- The SerDe matches the records' camelCase keys to these lower-case columns.
-- In a query, quote "rows", "index", "from", "to" and "row": SQL gives those words other meanings.
CREATE EXTERNAL TABLE IF NOT EXISTS gridmate_results (
  `format` string,
  `source` string,
  `index` bigint,
  `name` string,
  `tags` map<string,string>,
  `status` string,
  `game` string,
  `rows` int,
  `cols` int,
  `steps` map<string,array<int>>,
  `token` struct<`row`:int,`col`:int>,
  `walls` array<string>,
  `boardsha256` string,
  `freecells` int,
  `matchingsize` int,
  `play` string,
  `start` struct<`row`:int,`col`:int>,
  `winningstartcount` int,
  `partners` array<string>,
  `winningstarts` array<string>,
  `explanation` struct<`regions`:array<string>,`uncovered`:int,`forced`:array<string>,`possible`:array<string>,`unique`:boolean>,
  `cells` string,
  `winner` string,
  `opening` struct<`from`:int,`to`:int>,
  `warnings` array<struct<`code`:string,`message`:string>>,
  `error` struct<`code`:string,`message`:string,`line`:bigint>
)
ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe'
LOCATION 's3://amzn-s3-demo-bucket/run/results/';
