<?php
class ReportController extends yii\web\Controller
{
    public function actionView($id)
    {
        Yii::$app->db->createCommand("SELECT * FROM reports WHERE id = $id"); // want: sql-injection
        (new yii\db\Query())->from('reports')->where(['id' => $id]);
        (new yii\db\Query())->from('reports')->where('kind = ' . Yii::$app->request->get('kind')); // want: sql-injection
        return $this->redirect(['view', 'id' => $id]);
    }
}
